package org.ripplescope.ingest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.ripplescope.data.Dataset;
import org.ripplescope.export.TableFiles;
import org.ripplescope.ingest.cell.Cause;
import org.ripplescope.ingest.rows.Importer;
import org.ripplescope.report.DatasetTables;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Progress;

/** Networks as their tools write them. */
class NetworkFormatsTest {
  @TempDir Path folder;

  /** Ways to write a matrix of weights whose nodes are numbered from 1. */
  enum Writing {
    MATRIX("m.csv"),
    R_MATRIX("m.txt"),
    BARE_MATRIX("m.txt"),
    EDGE_LIST("m.edgelist"),
    NETWORKX("m.txt"),
    DL_MATRIX("m.dl"),
    DL_EDGES("m.dl"),
    SPARSE("m.mtx"),
    DENSE("m.mtx"),
    PAJEK("m.net"),
    GML("m.gml"),
    NODE_LINK("m.json");

    private final String file;

    Writing(String file) {
      this.file = file;
    }

    String of(int[][] w) {
      int n = w.length;
      IntFunction<String> row = r -> each(n, " ", c -> "" + w[r - 1][c - 1]);
      return switch (this) {
        case MATRIX ->
            ("," + each(n, ",", c -> "" + c) + "\n")
                + each(n, "\n", r -> r + "," + row.apply(r).replace(' ', ','));
        case R_MATRIX ->
            (each(n, " ", c -> "\"X" + c + "\"") + "\n")
                + each(n, "\n", r -> "\"" + r + "\" " + row.apply(r));
        case BARE_MATRIX -> each(n, "\n", row);
        case EDGE_LIST -> ties(w, "%d %d %d\n", "");
        case NETWORKX -> ties(w, "%d %d {'kind': 'a, b', 'weight': %d}\n", "");
        case DL_MATRIX -> "dl n = " + n + "\ndata:\n" + each(n, " ", row);
        case DL_EDGES -> "DL N=" + n + ", FORMAT=EL1 DATA:\n" + ties(w, "%d,%d,%d\n", "");
        case SPARSE ->
            "%%MatrixMarket matrix coordinate integer general\n% remark\n"
                + (n + " " + n + " " + ties(w, "%d %d %d\n", "").lines().count() + "\n")
                + ties(w, "%d %d %d\n", "");
        case DENSE ->
            ("%%MatrixMarket matrix array real general\n" + n + " " + n + "\n")
                + each(n, "\n", c -> each(n, "\n", r -> w[r - 1][c - 1] + ".0e+00"));
        case PAJEK ->
            "*Vertices " + n + "\n*Matrix\n" + each(n, "\n", row).replace("0 0 ", "0\n0 ");
        case GML ->
            "graph [ "
                + ties(w, "edge [ source %d target %d value %d.E0 ]", "\n")
                + " directed 1 ]";
        case NODE_LINK ->
            "{\"directed\": true, \"nodes\": ["
                + (each(n, ",", node -> "{\"id\": " + node + "}") + "], \"edges\": [")
                + ties(w, "{\"source\": %d, \"target\": %d, \"weight\": %d}", ",")
                + "]}";
      };
    }

    private static String each(int count, String between, IntFunction<String> item) {
      return IntStream.rangeClosed(1, count).mapToObj(item).collect(Collectors.joining(between));
    }

    private static String ties(int[][] w, String form, String between) {
      List<String> ties = new ArrayList<>();
      for (int r = 0; r < w.length; r++) {
        for (int c = 0; c < w.length; c++) {
          if (w[r][c] > 0) {
            ties.add(form.formatted(r + 1, c + 1, w[r][c]));
          }
        }
      }
      return String.join(between, ties);
    }
  }

  @ParameterizedTest
  @EnumSource(Writing.class)
  void randomNetworksReadBackAndDamagedOnesNeverCrash(Writing writing) {
    SplittableRandom random = new SplittableRandom(writing.name().hashCode());
    for (int trial = 0; trial < 15; trial++) {
      int size = random.nextInt(3, 12);
      int[][] weights = new int[size][size];
      Map<String, Double> expected = new HashMap<>();
      for (int r = 0; r < size; r++) {
        for (int c = 0; c < size; c++) {
          if (c == (r + 1) % size || (c != r && random.nextInt(3) == 0)) {
            weights[r][c] = random.nextInt(1, 40);
            expected.put((r + 1) + ">" + (c + 1), (double) weights[r][c]);
          }
        }
      }
      String text = writing.of(weights);
      assertThat(Reading.weights(read("", writing.file, text))).as(text).isEqualTo(expected);
      for (int damage = 0; damage < 4; damage++) {
        StringBuilder damaged = new StringBuilder(text);
        damaged.setCharAt(
            random.nextInt(text.length()), "\",\n 09[]:x-".charAt(random.nextInt(11)));
        damaged.setLength(random.nextBoolean() ? text.length() : random.nextInt(text.length()));
        try {
          assertThat(read("", writing.file, damaged.toString()).users().size()).isLessThan(1000);
        } catch (InputException e) {
          assertThat(e.getMessage()).startsWith(writing.file).doesNotContain("ingest.");
        }
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          | 3 | a>b b>a b>c c>b | dl n=3 format=lowerhalf diagonal=absent~labels:~a,b,c~data:~1~0 2
          | 3 | a>c c>a | dl n=3 format=upperhalf~labels:~a,b,c~data:~0 0 1~0 0~0
          | 2 | al>bo | dl n=2 labels embedded data:~al bo~Bo 0 0~Al 0 1
          | 3 | al>bo al>cy | dl n=3 format=nodelist1~labels embedded:~data:~al bo cy~bo
          | 3 | al>y bo>y | dl nr=2 nc=1~row labels:~al~bo~col labels:~y~data:~1~1
          | 5 | 1>4 2>3 | dl nr=2 nc=3 format=edgelist2 data:~1 2~2 1
          | 5 | 1>5 | %%MatrixMarket matrix coordinate pattern general~2 3 1~1 3
          | 3 | 1>2 2>1 | %%MatrixMarket matrix array real symmetric~3 3~0~4~0~0~0~0
          | 2 | 1>2 | %%MatrixMarket matrix coordinate real skew-symmetric~2 2 1~2 1 -3
          | 3 | 1>3 2>3 | *Network n~*Vertices 3 2~*Matrix~1~1~*Partition p~*Vertices 3~1~1~2
          | 2 | 1>2 | *vertices 2~1 "a b"~2 c~*arcs :1 "likes"~"a b" c~*Network other~*Vertices 9
          | 3 | x>y z>x | {"nodes":[{"name":"x"},{"name":"y"},{"name":"z"}],"links":[{"source":0,"target":1},{"source":2,"target":0}]}
          | 2 | x>y y>x | {"directed":false,"nodes":[{"id":"x"},{"id":"y"}],"links":[{"source":"x","target":"y"}]}
          | 2 | x>y | {"elements":{"nodes":[{"data":{"id":"x"}}],"edges":[{"data":{"source":"x","target":"y"}}]}}
          | 2 | 7>8 | {"directed":true,"nodes":[{"id":7},{"id":8}],"adjacency":[[{"id":8}],[]]}
          | 4 | 1>2 1>3 | #script.py~# GMT Sat Jan  2~# ~1 2 3~2~4
          shape:adjacency-list | 5 | a>b b>c b>d | a;b~b;c;d~e
          | 2 | al>bo | name,al,bo,Total~al,,2,2~bo,,,0~Total,0,2,2
          shape:matrix | 5 | al>x bo>y bo>z | ,x,y,z~al,1,0,0~bo,0,1,1
          | 2 | 1>2 | source_id:token\ttarget_id:token~1\t2
          """)
  void variantsGiveTheirTies(String options, int users, String ties, String text) {
    Dataset dataset = read(options == null ? "" : options, "data", text.replace('~', '\n'));
    assertThat(Reading.follows(dataset)).containsExactlyInAnyOrder(ties.split(" ", -1));
    assertThat(dataset.users().size()).isEqualTo(users);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          dl n=2 data:~0 1~1 | fewer values
          dl n=2 format=blockmatrix data:~rows 1 | "blockmatrix" cannot be read
          *Vertices 2~*Matrix~0 1~1 | fewer values
          %%MatrixMarket matrix coordinate pattern general~3 3 2~1 2 | promises 2 entries, but 1
          graph [ node [ id 1 ] edge [ source 1 | GML is broken or cut short
          ,al,bo,cy~al,0,1,0~bo,1,0,1~cy,0,1 | line 4: The row has 3 cells
          ,x,y,z~al,1,0,0~bo,0,1,1 | user-by-post
          1 7 5~2 7 3 | weighted-edges, ratings
          MATLAB 5.0 MAT-file | MATLAB (.mat) files cannot be read. Save the table as CSV
          """)
  void refusesOrAsks(String text, String cause) {
    assertThatThrownBy(() -> read("", "data", text.replace('~', '\n')))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(cause);
  }

  @Test
  void theOtherReadingsAreInteractions() {
    assertThat(Reading.paths(read("shape:user-by-post", "data", ",x,y\nal,1,0\nbo,0,2\n")))
        .containsExactly("x:al>", "y:bo>");
    Dataset rated = read("shape:ratings", "data", "1 7 5\n2 7 1\n");
    assertThat(Reading.paths(rated)).containsExactly("7:1>", "7:2>");
    assertThat(rated.interactions().sentiment().toArray()).containsExactly(0, 2);
  }

  @Test
  void aPajekProjectKeepsItsPartitionsAndListsTheRest() {
    String text = "*Vertices 2\n*Arcs\n1 2\n*Partition party\n*Vertices 2\n3\n4\n*Network later\n";
    Imported imported = Reading.read(Reading.write(folder, "p.paj", text));
    assertThat(imported.dataset().users().extras().find("party").orElseThrow().stream())
        .containsExactly("3", "4");
    assertThat(imported.report().notes())
        .anyMatch(note -> note.format().contains("later] was left"));
  }

  @Test
  void weightsAddUpAcrossFilesUnlessTheyOverlap() {
    String text = "source,target,weight\na,b,2\na,b,3\nb,c,1\nc,a,0\n";
    Imported once = Reading.read(Reading.write(folder, "data", text));
    assertThat(once.report().skipped()).isEqualTo(Map.of(Cause.NO_TIE, 1));
    assertThat(Reading.weights(append(once.dataset(), text + "c,d,4\n")))
        .isEqualTo(Map.of("a>b", 5.0, "b>c", 1.0, "c>d", 4.0));
    assertThat(Reading.weights(append(once.dataset(), "source,target,weight\na,b,1\nb,c,1\n")))
        .isEqualTo(Map.of("a>b", 6.0, "b>c", 2.0));
  }

  @Test
  void anExportThatRepeatsAWeightWithEachTimeReadsBack() throws IOException {
    String text = "source,target,time,weight\na,b,1,2\na,b,2,2\na,b,3,4\nb,c,1,1\nb,c,2,1\n";
    Dataset dataset = read("", "data", text);
    assertThat(Reading.weights(dataset)).isEqualTo(Map.of("a>b", 8.0, "b>c", 2.0));
    assertThat(append(dataset, text)).isEqualTo(dataset);
    Path file = folder.resolve("out.xlsx");
    TableFiles.workbook(DatasetTables.complete(dataset), file, Progress.NONE);
    assertThat(Reading.read(file).dataset()).isEqualTo(dataset);
  }

  @Test
  void aMatrixInAWorksheetMayLeaveItsZerosOut() throws IOException {
    Path file = folder.resolve("m.xlsx");
    try (OutputStream out = Files.newOutputStream(file);
        Workbook workbook = new Workbook(out, "test", null)) {
      Worksheet sheet = workbook.newWorksheet("ties");
      sheet.value(0, 0, "Who asks whom");
      for (int node = 1; node <= 3; node++) {
        sheet.value(2, node, "n" + node);
        sheet.value(2 + node, 0, "n" + node);
      }
      sheet.value(3, 3, 2.5);
      sheet.value(5, 1, 1);
    }
    assertThat(Reading.weights(Reading.read(file).dataset()))
        .isEqualTo(Map.of("n1>n3", 2.5, "n3>n1", 1.0));
  }

  @Test
  void aMatrixWhoseRowsAreTooWideForTheSampleIsStillKnown() {
    int size = 900;
    StringBuilder text = new StringBuilder();
    IntStream.range(0, size).forEach(node -> text.append(",n").append(node));
    for (int node = 0; node < size; node++) {
      text.append("\nn").append(node).append(",1.000").append(",0.000".repeat(size - 1));
    }
    assertThat(Reading.sizes(read("", "m.csv", text.toString())))
        .containsExactly(size, 0, 0, 0, size - 1);
  }

  @Test
  void someRowsOfAMatrixWithABlankLabelAreOfferedAsOne() {
    assertThatThrownBy(() -> read("", "m.csv", ",u,v,,7,w,x\nu,0,1,0,1,0,0\nv,1,0,0,0,0,1\n"))
        .hasMessageContaining("--shape");
  }

  @Test
  void excelsSeparatorLineIsNoUserOfAnAdjacencyList() {
    Dataset dataset = read("shape:adjacency-list", "m.csv", "sep=,\nu,v\nv,w,x\nw,u,v,x\n");
    assertThat(Reading.sizes(dataset)).containsExactly(4, 0, 0, 0, 6);
  }

  private Dataset append(Dataset base, String text) {
    List<Path> files = List.of(Reading.write(folder, "more", text));
    return Importer.append(base, files, ImportOptions.DEFAULTS, Progress.NONE).dataset();
  }

  private Dataset read(String options, String name, String text) {
    return Reading.read(options, Reading.write(folder, name, text)).dataset();
  }
}
