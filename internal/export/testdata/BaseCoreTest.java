package org.apache.hugegraph.core;

import java.nio.file.Files;

import org.apache.commons.configuration2.PropertiesConfiguration;
import org.apache.hugegraph.HugeFactory;
import org.apache.hugegraph.HugeGraph;
import org.apache.hugegraph.dist.RegisterUtil;
import org.apache.hugegraph.masterelection.GlobalMasterInfo;
import org.junit.runner.JUnitCore;
import org.junit.runner.Result;

// Stands in for the class of this name in HugeGraph's tests, which is not published. The graph is a real one, on RocksDB.
public class BaseCoreTest {
    private static HugeGraph graph;

    public static HugeGraph graph() {
        return graph;
    }

    public static void main(String[] classes) throws Exception {
        RegisterUtil.registerRocksDB();
        PropertiesConfiguration config = new PropertiesConfiguration();
        String data = Files.createDirectory(java.nio.file.Path.of("data")).toString();
        config.setProperty("backend", "rocksdb");
        config.setProperty("serializer", "binary");
        config.setProperty("store", "test");
        config.setProperty("rocksdb.data_path", data);
        config.setProperty("rocksdb.wal_path", data);
        config.setProperty("search.text_analyzer", "jieba");
        config.setProperty("search.text_analyzer_mode", "INDEX");
        graph = HugeFactory.open(config);
        graph.initBackend();
        graph.serverStarted(GlobalMasterInfo.master("test"));
        for (String name : classes) {
            graph.truncateBackend();
            Result result = JUnitCore.runClasses(Class.forName("org.apache.hugegraph.core." + name));
            System.out.println(name + (result.wasSuccessful() ? " PASS" : " FAIL " + result.getFailures()));
            graph.tx().rollback();
        }
        Runtime.getRuntime().halt(0);
    }
}
