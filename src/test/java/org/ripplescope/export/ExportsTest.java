package org.ripplescope.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.graphstream.graph.Graph;
import org.graphstream.graph.implementations.MultiGraph;
import org.graphstream.stream.file.FileSourceGEXF;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ripplescope.data.Toy;
import org.ripplescope.project.Project;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Network;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.task.Progress;
import org.ripplescope.workbench.Datasets;
import org.ripplescope.workbench.Entries;
import org.ripplescope.workbench.Request;
import org.ripplescope.workbench.Runs;

class ExportsTest {
  @TempDir Path folder;

  @Test
  void theInfluenceNetworkIsGexfThatAnotherReaderOpens() throws IOException {
    Project project = Project.at(folder.resolve("project"));
    Datasets.add(project, "toy", Toy.random(80, 1), List.of());
    Report report =
        Entries.report(
            project, Runs.run(project, Request.of("cascades", Map.of()), "netrate", Progress.NONE));

    Table edges = (Table) Exports.find(report, "edges");
    Graph all = read(Exports.item(edges, folder.resolve("all.gexf")));
    assertThat(all.getEdgeCount()).isEqualTo(edges.rows());
    assertThat(
            all.getNode(edges.column("source").text(0))
                .getEdgeToward(edges.column("target").text(0))
                .getNumber("weight"))
        .isEqualTo(Double.parseDouble(edges.column("rate").text(0)));

    Figure figure = (Figure) Exports.find(report, "influence-network");
    Network drawn = (Network) figure.plot();
    Graph shown = read(Exports.item(figure, folder.resolve("shown.gexf")));
    assertThat(List.of(shown.getNodeCount(), shown.getEdgeCount()))
        .containsExactly(drawn.nodes().count(), drawn.edges().count());
  }

  private static Graph read(Path file) throws IOException {
    Graph graph = new MultiGraph("read");
    FileSourceGEXF source = new FileSourceGEXF();
    source.addSink(graph);
    source.readAll(file.toString());
    return graph;
  }
}
