import groovy.transform.CompileStatic
import java.nio.ByteBuffer
import java.util.concurrent.ConcurrentHashMap
import java.util.concurrent.TimeUnit
import org.apache.tinkerpop.gremlin.jsr223.JavaTranslator
import org.apache.tinkerpop.gremlin.process.traversal.Bytecode
import org.apache.tinkerpop.gremlin.process.traversal.Path
import org.apache.tinkerpop.gremlin.process.traversal.Traversal
import org.apache.tinkerpop.gremlin.process.traversal.TraversalStrategies
import org.apache.tinkerpop.gremlin.process.traversal.TraversalStrategy
import org.apache.tinkerpop.gremlin.process.traversal.dsl.graph.GraphTraversalSource
import org.apache.tinkerpop.gremlin.process.traversal.util.DefaultTraversalStrategies
import org.apache.tinkerpop.gremlin.structure.Edge
import org.apache.tinkerpop.gremlin.structure.Element
import org.apache.tinkerpop.gremlin.structure.Graph
import org.apache.tinkerpop.gremlin.structure.Property
import org.apache.tinkerpop.gremlin.structure.Vertex
import org.apache.tinkerpop.gremlin.structure.io.graphson.GraphSONMapper
import org.apache.tinkerpop.gremlin.structure.io.graphson.GraphSONVersion
import org.apache.tinkerpop.shaded.jackson.databind.ObjectMapper
import org.codehaus.groovy.runtime.InvokerHelper

// Runs a batch of jobs. A job is a list: its kind, then its arguments.
// The answer is a flat list of tagged strings, with one value or one failure for each job.
@CompileStatic
class FuzzgenAgent {
  static final ObjectMapper READER = GraphSONMapper.build().version(GraphSONVersion.V3_0).create().createMapper()
  static final Map<String, List> SOURCES = new ConcurrentHashMap<String, List>()
  static final Map<Object, Long> RUNNING = new ConcurrentHashMap<Object, Long>()
  static final int MAX_TOKENS = 400000

  final GraphTraversalSource g
  final String home
  final List<Class> classes
  final List<String> out = new ArrayList<String>()
  final Map<String, TraversalStrategies> orders = new HashMap<String, TraversalStrategies>()
  int start

  FuzzgenAgent(GraphTraversalSource g, String home, List<Class> classes) {
    this.g = g
    this.home = home
    this.classes = classes
  }

  // It leaves the rest of a slow batch to the next request, so that a timeout is the fault of one job.
  List<String> run(String batch) {
    RUNNING.put(this, System.nanoTime())
    try {
      return runJobs(batch)
    } finally {
      RUNNING.remove(this)
    }
  }

  List<String> runJobs(String batch) {
    long until = System.nanoTime() + 1000000000L
    boolean transactions = g.getGraph().features().graph().supportsTransactions()
    for (Object job : (List) READER.readValue(batch, Object)) {
      start = out.size()
      try {
        perform((List) resolve(job))
      } catch (Throwable thrown) {
        out.subList(start, out.size()).clear()
        fail(thrown)
      }
      if (transactions && g.tx().isOpen()) g.tx().rollback()
      if (System.nanoTime() > until || out.size() > MAX_TOKENS) break
    }
    return out
  }

  void perform(List job) {
    String kind = (String) job.get(0)
    if (kind.equals('commit')) {
      commit(job.subList(1, job.size()))
      return
    }
    if (kind.equals('describe')) {
      List<String> described = [org.apache.tinkerpop.gremlin.util.Gremlin.version()]
      for (Object strategy : optimisations()) described.add(strategy.getClass().getSimpleName())
      write(described)
      return
    }
    if (kind.equals('oldest')) {
      write(TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - (long) Collections.min(RUNNING.values())))
      return
    }
    if (kind.equals('uncommitted')) change(job.subList(3, job.size()))
    Traversal.Admin traversal = translate((String) job.get(1), (Bytecode) job.get(2))
    try {
      if (kind.equals('explain')) {
        traversal.applyStrategies()
        write(traversal.toString())
      } else if (kind.equals('page')) {
        out.add('[')
        writeAll('[', traversal)
        write(InvokerHelper.invokeStaticMethod(load((String) job.get(3)), 'page', [traversal] as Object[]))
        out.add(']')
      } else {
        writeAll('[', traversal)
      }
    } finally {
      try { traversal.close() } catch (Exception ignored) { }
    }
  }

  Traversal.Admin translate(String without, Bytecode bytecode) {
    int colon = without.indexOf(':')
    GraphTraversalSource source = source(colon < 0 ? without : without.substring(0, colon))
    Traversal.Admin traversal
    try {
      traversal = (Traversal.Admin) JavaTranslator.of(source).translate(bytecode)
    } catch (RuntimeException thrown) {
      throw new IllegalArgumentException('fuzzgen: rejected', thrown)
    }
    if (colon >= 0) {
      if (!orders.containsKey(without)) orders.put(without, new FuzzgenAgentOrder(source.getStrategies(), Long.parseLong(without.substring(colon + 1))))
      traversal.setStrategies(orders.get(without))
    }
    return traversal
  }

  // Removing strategies sorts the rest anew, which costs more than most queries do.
  GraphTraversalSource source(String without) {
    if (without.isEmpty()) return g
    List cached = SOURCES.get(without)
    if (cached == null || !cached.get(0).is(g)) {
      List<Class> removed = new ArrayList<Class>()
      for (Object strategy : optimisations()) {
        if (without.equals('*') || without.equals(strategy.getClass().getSimpleName())) removed.add(strategy.getClass())
      }
      cached = [g, InvokerHelper.invokeMethod(g, 'withoutStrategies', [removed.toArray(new Class[0])] as Object[])]
      SOURCES.put(without, cached)
    }
    return (GraphTraversalSource) cached.get(1)
  }

  // HugeGraph's authentication wraps each strategy for the iterator, but not for toList.
  @groovy.transform.CompileDynamic
  List optimisations() {
    return g.strategies.toList().findAll { it.traversalCategory.simpleName.endsWith('OptimizationStrategy') }
  }

  // A map stands for a call, and makes what GraphSON cannot carry. Without a class, the first argument receives it.
  Object resolve(Object item) {
    if (item instanceof Bytecode) {
      for (Bytecode.Instruction instruction : ((Bytecode) item).getStepInstructions()) {
        Object[] arguments = instruction.getArguments()
        for (int i = 0; i < arguments.length; i++) arguments[i] = resolve(arguments[i])
      }
    } else if (item instanceof List) {
      List list = (List) item
      for (int i = 0; i < list.size(); i++) list.set(i, resolve(list.get(i)))
    } else if (item instanceof Map) {
      Map call = (Map) item
      List arguments = (List) resolve(call.get('args'))
      String method = (String) call.get('method')
      if (call.containsKey('class')) return InvokerHelper.invokeStaticMethod(load((String) call.get('class')), method, arguments.toArray())
      return InvokerHelper.invokeMethod(arguments.get(0), method, arguments.subList(1, arguments.size()).toArray())
    }
    return item
  }

  @groovy.transform.CompileDynamic
  static Object holds(Object item) {
    def test = { items, one -> items instanceof Collection && items.contains(one) }
    return org.apache.tinkerpop.gremlin.process.traversal.P.newInstance(test, item)
  }

  Class load(String name) {
    if (name.isEmpty()) return FuzzgenAgent
    for (Class known : classes) if (known.getName().equals(name)) return known
    throw new IllegalArgumentException('the dialect does not list '.concat(name))
  }

  void commit(List changes) {
    List<Element> added = change(changes)
    if (g.getGraph().features().graph().supportsTransactions()) g.tx().commit()
    out.add('[')
    for (Element element : added) write(element.id().toString())
    out.add(']')
  }

  // A change is a traversal, or an element to add: [label, keys and values] and, for an edge, the ids of its ends.
  List<Element> change(List changes) {
    Graph graph = g.getGraph()
    List<Element> added = new ArrayList<Element>()
    for (Object change : changes) {
      if (change instanceof Bytecode) {
        translate('', (Bytecode) change).iterate()
        continue
      }
      List element = (List) change
      List pairs = (List) element.get(1)
      if (element.size() == 2) {
        pairs.add(org.apache.tinkerpop.gremlin.structure.T.label)
        pairs.add(element.get(0))
        added.add(graph.addVertex(pairs.toArray()))
      } else {
        added.add(vertex(element.get(2)).addEdge((String) element.get(0), vertex(element.get(3)), pairs.toArray()))
      }
    }
    return added
  }

  Vertex vertex(Object id) {
    return g.getGraph().vertices([id] as Object[]).next()
  }

  void writeAll(String tag, Iterator items) {
    out.add(tag)
    while (items.hasNext()) write(items.next())
    out.add(']')
  }

  void write(Object x) {
    if (out.size() - start > MAX_TOKENS) throw new IllegalStateException('fuzzgen: too large')
    if (x == null) out.add('n')
    else if (x instanceof String) out.add('s'.concat((String) x))
    else if (x instanceof Vertex) out.add('v'.concat(((Element) x).id().toString()))
    else if (x instanceof Edge) out.add('e'.concat(((Element) x).id().toString()))
    else if (x instanceof Long || x instanceof Integer || x instanceof Short || x instanceof Byte || x instanceof BigInteger) out.add('i'.concat(x.toString()))
    else if (x instanceof Double || x instanceof BigDecimal) out.add('d'.concat(x.toString()))
    else if (x instanceof Float) out.add('f'.concat(x.toString()))
    else if (x instanceof Boolean) out.add('b'.concat(x.toString()))
    else if (x instanceof Date) out.add('t'.concat(Long.toString(((Date) x).getTime())))
    else if (x instanceof UUID) out.add('s'.concat(x.toString()))
    else if (x instanceof Enum) out.add('s'.concat(((Enum) x).name()))
    else if (x instanceof Property) writeAll('p', Arrays.asList(((Property) x).key(), ((Property) x).value()).iterator())
    else if (x instanceof Path) writeAll('[', ((Path) x).objects().iterator())
    else if (x instanceof Map) writeEntries(((Map) x).entrySet())
    else if (x instanceof Map.Entry) writeEntries(Collections.singleton(x))
    else if (x instanceof Collection) writeAll(isSet(x) ? '<' : '[', ((Collection) x).iterator())
    else writeOther(x)
  }

  // A BulkSet is a Set by its type only: it counts its items.
  static boolean isSet(Object x) {
    return x instanceof Set && !x.getClass().getSimpleName().equals('BulkSet')
  }

  void writeEntries(Collection entries) {
    out.add('{')
    for (Object entry : entries) {
      write(((Map.Entry) entry).getKey())
      write(((Map.Entry) entry).getValue())
    }
    out.add(']')
  }

  void writeOther(Object x) {
    if (x instanceof byte[]) write(Base64.getEncoder().encodeToString((byte[]) x))
    else if (x instanceof ByteBuffer) write(((ByteBuffer) x).array())
    else if (x instanceof Object[]) write(Arrays.asList((Object[]) x))
    else if (x instanceof java.time.OffsetDateTime) write(Date.from(((java.time.OffsetDateTime) x).toInstant()))
    else if (x.getClass().getSimpleName().equals('Blob')) write(InvokerHelper.invokeMethod(x, 'bytes', new Object[0]))
    else out.add('o'.concat(x.toString()))
  }

  // A failure is the class, message and stack of each exception in the chain of causes, as far as this script.
  void fail(Throwable thrown) {
    out.add('!')
    for (int depth = 0; thrown != null && depth < 10; depth++) {
      out.add('s'.concat(thrown.getClass().getName()))
      out.add('s'.concat(thrown.getMessage() == null ? '' : thrown.getMessage()))
      StringBuilder stack = new StringBuilder('s')
      int frames = 0
      for (StackTraceElement frame : thrown.getStackTrace()) {
        String name = frame.getClassName()
        if (name.startsWith('FuzzgenAgent') || frames > 200) break
        if (frames++ < 8 || name.startsWith(home)) stack.append(name).append('.').append(frame.getMethodName()).append(' ')
      }
      out.add(stack.toString())
      thrown = thrown.getCause()
    }
    out.add(']')
  }
}

// Where the strategies leave their order open, a server goes by hash codes, which differ between starts. This goes by their names and a seed.
@CompileStatic
class FuzzgenAgentOrder extends DefaultTraversalStrategies {
  FuzzgenAgentOrder(TraversalStrategies given, long seed) {
    List<TraversalStrategy> left = new ArrayList<TraversalStrategy>(given.toList())
    // What the iterator gives is what must run, since authentication wraps it.
    Map<Class, TraversalStrategy> applied = new HashMap<Class, TraversalStrategy>()
    Iterator wrapped = given.iterator()
    for (TraversalStrategy strategy : left) applied.put(strategy.getClass(), (TraversalStrategy) wrapped.next())
    while (!left.isEmpty()) {
      TraversalStrategy next = left.get(0)
      for (TraversalStrategy strategy : left) {
        if (rank(strategy, seed) < rank(next, seed) && mayComeFirst(strategy, left)) next = strategy
      }
      left.remove((Object) next)
      traversalStrategies.add(applied.get(next.getClass()))
    }
  }

  static long rank(TraversalStrategy strategy, long seed) {
    return new SplittableRandom(strategy.getClass().getName().hashCode() * 1000L + seed).nextLong()
  }

  static boolean mayComeFirst(TraversalStrategy strategy, List<TraversalStrategy> left) {
    for (TraversalStrategy other : left) {
      if (strategy.applyPrior().contains(other.getClass()) || other.applyPost().contains(strategy.getClass())) return false
    }
    return strategy.getTraversalCategory().equals(left.get(0).getTraversalCategory())
  }
}

[FuzzgenAgent.name]
