import org.gephi.graph.api.Graph;
import org.gephi.graph.api.GraphModel;
import org.gephi.graph.api.Node;
import org.gephi.layout.plugin.forceAtlas2.ForceAtlas2;

/**
 * Times ten steps of Gephi's ForceAtlas2 on the edges in pairs.txt. The argument is the threads.
 */
void main(String[] args) throws IOException {
  GraphModel model = GraphModel.Factory.newInstance();
  Graph graph = model.getDirectedGraph();
  Random random = new Random(1);
  for (String line : Files.readAllLines(Path.of("pairs.txt"))) {
    String[] ends = line.split(" ");
    for (String id : ends) {
      if (graph.getNode(id) == null) {
        Node node = model.factory().newNode(id);
        node.setPosition(random.nextFloat(-500, 500), random.nextFloat(-500, 500));
        graph.addNode(node);
      }
    }
    graph.addEdge(model.factory().newEdge(graph.getNode(ends[0]), graph.getNode(ends[1]), true));
  }
  ForceAtlas2 layout = new ForceAtlas2(null);
  layout.setGraphModel(model);
  layout.resetPropertiesValues();
  layout.setThreadsCount(Integer.parseInt(args[0]));
  layout.initAlgo();
  long start = System.nanoTime();
  for (int step = 0; step < 10; step++) {
    layout.goAlgo();
  }
  IO.println("seconds " + (System.nanoTime() - start) / 1e9);
  layout.endAlgo();
}
