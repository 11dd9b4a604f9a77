<Configuration status="OFF">
  <Appenders>
    <Console name="console"><PatternLayout pattern="%p %c{1} %m%n"/></Console>
  </Appenders>
  <Loggers>
    <!-- These would log a stack trace for each refused query. -->
    <Logger name="org.apache.tinkerpop.gremlin.server.op" level="OFF"/>
    <Logger name="org.apache.tinkerpop.gremlin.server.handler" level="OFF"/>
    <Root level="ERROR"><AppenderRef ref="console"/></Root>
  </Loggers>
</Configuration>
