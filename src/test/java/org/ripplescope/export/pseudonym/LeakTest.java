package org.ripplescope.export.pseudonym;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.ripplescope.Programs.ripplescope;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ripplescope.Programs;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.data.Texts;
import org.ripplescope.export.Exports;
import org.ripplescope.option.Options;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Project;
import org.ripplescope.project.WireFormat;
import org.ripplescope.render.style.Series;
import org.ripplescope.report.Bars;
import org.ripplescope.report.Column;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.report.Units;
import org.ripplescope.study.timeline.TimelineStudy;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;
import org.ripplescope.workbench.Datasets;
import org.ripplescope.workbench.Entries;
import org.ripplescope.workbench.Runs;

/** Searches every kind of export for planted ids and names. */
class LeakTest {
  @TempDir static Path folder;
  private static Project project;
  private static Entry data;

  @BeforeAll
  static void plant() throws IOException {
    project = Project.open(Planted.project(folder));
    data = project.manifest().entries().getFirst();
  }

  private static Pseudonymiser naming() {
    return Pseudonymiser.of(
        PseudonymOptions.ON, project, project.manifest().entries(), Progress.NONE);
  }

  private static List<String> leaks(String text) {
    return Planted.TELL_TALE
        .matcher(text)
        .results()
        .map(
            found ->
                text.substring(
                    Math.max(0, found.start() - 60), Math.min(text.length(), found.end() + 30)))
        .map(around -> around.replaceAll("[\\p{C}\\uFFFD]", " "))
        .limit(3)
        .toList();
  }

  /** The stored form has every text of a report, whether or not a format writes it. */
  private static void check(String what, Report report) {
    assertThat(leaks(new String(WireFormat.pack(report), UTF_8)))
        .as("%s as it is", what)
        .isNotEmpty();
    assertThat(leaks(new String(WireFormat.pack(naming().report(report)), UTF_8)))
        .as(what)
        .isEmpty();
  }

  @Test
  void noReportKeepsAUser() {
    project
        .manifest()
        .entries()
        .forEach(entry -> check(entry.name(), Entries.report(project, entry)));
    check(
        "timeline",
        new TimelineStudy()
            .run(Inputs.of(Datasets.load(project, data)), Options.DEFAULTS, 1, Progress.NONE));
    check("topics", Datasets.topics(project, data, Map.of("topics", "3"), Progress.NONE).report());
    for (Entry run : project.manifest().ofKind(Content.StoredRun.class)) {
      String subject =
          run.name().equals("cascades")
              ? Planted.id(2) + "_p2"
              : Planted.id(run.name().equals("alignment") ? 35 : 2);
      check("about " + run.name(), Runs.open(project, run).about(subject, Progress.NONE));
      assertThat(leaks(ripplescope("predict", project.folder(), run.name()))).isNotEmpty();
      assertThat(leaks(ripplescope("predict", project.folder(), run.name(), "--pseudonyms")))
          .as(run.name())
          .isEmpty();
    }
  }

  @Test
  void noFileKeepsAUser() throws IOException {
    Path out = folder.resolve("out");
    List<List<String>> exports =
        List.of(
            List.of("tables", data.name()),
            List.of("all.xlsx", data.name()),
            List.of("all.gexf", data.name()),
            List.of("all.graphml", data.name()),
            List.of("pairs.csv", "pairs"),
            List.of("gold.tsv", "gold"),
            List.of("ranking.tex", "opinion"),
            List.of("matches.md", "alignment"),
            List.of(
                "leaders.pdf", "opinion", "leaders", "--set", "title=Beside " + Planted.name(1)),
            List.of("leaders.xlsx", "opinion", "leaders"),
            List.of("network.gexf", "drivers", "network"),
            List.of("diffusion.svg", "cascades", "diffusion", "--about", Planted.id(2) + "_p2"));
    for (List<String> export : exports) {
      Stream<Object> start =
          Stream.of(
              "export", project.folder(), "--pseudonyms", "--to", out.resolve(export.getFirst()));
      ripplescope(Stream.concat(start, export.stream().skip(1)).toArray());
    }
    ripplescope(
        "report", project.folder(), "--all", "--pseudonyms", "--to", out.resolve("report.html"));
    ripplescope(
        "pin", project.folder(), "opinion", "ranking", "--text", "Watch " + Planted.name(1));
    ripplescope("pin", project.folder(), data.name(), "users", "--heading", Planted.name(2));
    ripplescope("pin", project.folder(), "cascades", "diffusion", "--about", Planted.id(2) + "_p2");
    for (String file : List.of("pinned.html", "pinned.docx")) {
      ripplescope("report", project.folder(), "--pseudonyms", "--to", out.resolve(file));
    }
    project.change(Message.NONE, edit -> edit.remove(edit.state().named("report")));
    String secret = Files.readString(project.folder().resolve(Project.SECRET)).strip();
    try (Stream<Path> files = Files.walk(out)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        String content = content(file);
        assertThat(leaks(out.relativize(file) + " " + content)).as("%s", file).isEmpty();
        assertThat(content.contains(secret)).isFalse();
        if (file.getParent().equals(out)) {
          assertThat(content).as("%s", file).containsPattern("u-\\w{6}");
        }
      }
    }

    Path again = folder.resolve("again");
    ripplescope("import", again, out.resolve("all.xlsx"), "--name", "copy");
    Entry copy = Project.open(again).manifest().named("copy");
    assertThat(copy.as(Content.StoredDataset.class).counts())
        .isEqualTo(data.as(Content.StoredDataset.class).counts());
  }

  private static String content(Path file) throws IOException {
    switch (Exports.extension(file)) {
      case "pdf" -> {
        try (PDDocument pdf = Loader.loadPDF(file.toFile())) {
          return new PDFTextStripper().getText(pdf) + pdf.getDocumentInformation().getTitle();
        }
      }
      case "xlsx", "docx" -> {
        StringBuilder parts = new StringBuilder();
        try (ZipFile zip = new ZipFile(file.toFile())) {
          for (ZipEntry part :
              zip.stream().filter(each -> !each.getName().endsWith(".png")).toList()) {
            parts.append(new String(zip.getInputStream(part).readAllBytes(), UTF_8));
          }
        }
        return parts.toString();
      }
      default -> {
        // Random letters of an embedded picture could spell a name.
        return Programs.text(file).replaceAll("base64,[\\w+/=]+", "");
      }
    }
  }

  @Test
  void namesakesStayApartAndTheRestStaysAsItIs() {
    Table users = naming().table(Entries.report(project, data).mainTable().orElseThrow());
    assertThat(Planted.name(1)).isEqualTo(Planted.name(4));
    assertThat(users.column("name").text(1))
        .isEqualTo(users.column("user").text(1))
        .isNotEqualTo(users.column("name").text(4));
    assertThat(users.column("bio").text(1)).isEqualTo(Pseudonymiser.WITHHELD);
    assertThat(users.column("age").text(1)).isEqualTo("21");
  }

  @Test
  void aHiddenSeriesStaysHiddenUnderItsPseudonym() {
    Figure figure =
        (Figure)
            Exports.find(
                Entries.report(project, project.manifest().named("drivers")), "single-activation");
    Figure renamed =
        naming().figure(figure.withStyle(Map.of("hide", Series.ids(figure.plot()).get(1))));
    assertThat(Series.hidden(renamed)).containsExactly(1);
    assertThat(leaks(renamed.style().toString())).isEmpty();
  }

  @Test
  void pseudonymsOutliveChangesAndDifferBetweenProjects(@TempDir Path other) throws IOException {
    Path path = other.resolve("one");
    Path first = Files.writeString(other.resolve("first.csv"), "follower,followee\nann,bob\n");
    ripplescope("import", path, first, "--name", "net");
    String before = ripplescope("export", path, "net", "follows", "--pseudonyms");
    ripplescope(
        "import",
        path,
        Files.writeString(other.resolve("more.csv"), "follower,followee\naaron,ann\n"),
        "--append");
    ripplescope(
        "run", path, "drivers", "--method", "followers", "--set", "k=1", "--set", "worlds=64");
    Project one = Project.open(path);
    one.clearHistory();
    assertThat(ripplescope("export", path, "net", "follows", "--pseudonyms"))
        .contains(before.lines().toList());

    ripplescope("import", other.resolve("two"), first, "--name", "net");
    assertThat(ripplescope("export", other.resolve("two"), "net", "follows", "--pseudonyms"))
        .isNotEqualTo(before);

    Entries.delete(one, one.manifest().named("net"));
    assertThatThrownBy(
            () ->
                Pseudonymiser.of(PseudonymOptions.ON, one, one.manifest().entries(), Progress.NONE))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("has been deleted");
    Files.writeString(path.resolve(Project.SECRET), "cut sho");
    assertThatThrownBy(one::secret)
        .isInstanceOf(InputException.class)
        .hasMessageContaining("damaged");
  }

  @Test
  void aCombinedFigureIsRefusedOnceItsNamesCannotBeFound(@TempDir Path other) throws IOException {
    Path path = small(other);
    ripplescope("style", path, "fit", "network", "--set", "title=Around Qzxv2");
    ripplescope("combine", path, "first", "fit", "network");
    ripplescope("combine", path, "second", "first", "network");
    // Another dataset has the same ids, but not the names.
    ripplescope("import", path, other.resolve("follows.csv"), "--name", "bare");
    ripplescope("delete", path, "fit");
    Path drawing = other.resolve("figure.svg");
    ripplescope("export", path, "second", "--pseudonyms", "--to", drawing);
    assertThat(content(drawing)).contains("Around u-").doesNotContain("Qzxv");
    ripplescope("delete", path, "net");
    Project left = Project.open(path);
    assertThatThrownBy(
            () ->
                Pseudonymiser.of(
                    PseudonymOptions.ON,
                    left,
                    List.of(left.manifest().named("second")),
                    Progress.NONE))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("has been deleted");
  }

  /** Users 1 to 4 with names, and a run on them. */
  private static Path small(Path folder) throws IOException {
    Path path = folder.resolve("small");
    ripplescope(
        "import",
        path,
        Files.writeString(
            folder.resolve("users.csv"), "user,name\n1,Qzxv1\n2,Qzxv2\n3,Qzxv3\n4,Qzxv4\n"),
        Files.writeString(folder.resolve("follows.csv"), "follower,followee\n1,2\n3,2\n4,3\n2,1\n"),
        "--name",
        "net");
    ripplescope(
        "run",
        path,
        "drivers",
        "--method",
        "followers",
        "--set",
        "k=2",
        "--set",
        "worlds=64",
        "--name",
        "fit");
    return path;
  }

  @Test
  void aNumberThatAStyleShowsIsNoUser(@TempDir Path other) throws IOException {
    Path path = small(other);
    Path drawing = other.resolve("figure.svg");
    ripplescope(
        "export",
        path,
        "fit",
        "network",
        "--set",
        "colour-by=drivers.rank",
        "--pseudonyms",
        "--to",
        drawing);
    assertThat(content(drawing)).contains(">Rank: 1<", ">Rank: 2<");
    Project small = Project.open(path);
    Message moment = Units.count(2, Message.text("hours"));
    assertThat(
            Pseudonymiser.of(PseudonymOptions.ON, small, List.of(), Progress.NONE).message(moment))
        .isEqualTo(moment);
  }

  @Test
  void aCrawlersChineseHeadingsMarkUsers() {
    Message further = Message.of("report.column.further");
    List<Column> columns =
        Stream.of("评论人", "原微博发布者", "源用户 ID", "头像url", "评论人数")
            .<Column>map(
                heading -> Column.of(heading, further, Column.Role.FURTHER, Texts.of("12")))
            .toList();
    Table named = naming().table(new Table("crawl", Message.NONE, Message.NONE, columns));
    assertThat(named.columns().subList(0, 4)).allMatch(column -> column.text(0).startsWith("u-"));
    assertThat(named.column("评论人数").text(0)).isEqualTo("12");
  }

  @Test
  void shortCodesCountUpAndAgreeAcrossOneExport() {
    Report real =
        project.manifest().ofKind(Content.StoredRun.class).stream()
            .map(run -> Entries.report(project, run))
            .filter(report -> report.item("most-influential").isPresent())
            .findFirst()
            .orElseThrow();
    Pseudonymiser naming =
        Pseudonymiser.of(
            new PseudonymOptions(true, List.of(), true), project, List.of(), Progress.NONE);
    // A list of words reads every text, which must not use up the small numbers.
    naming.table(Table.over("", 1).text("word", Column.Role.WORD, _ -> "weather").build());

    Column ids = real.mainTable().orElseThrow().column("user");
    Column codes = naming.table(real.mainTable().orElseThrow()).column("user");
    Map<String, String> expected = new HashMap<>();
    for (int row = 0; row < ids.size(); row++) {
      expected.putIfAbsent(ids.text(row), "U" + (expected.size() + 1));
      assertThat(codes.text(row)).isEqualTo(expected.get(ids.text(row)));
    }
    Figure figure = (Figure) real.item("most-influential").orElseThrow();
    assertThat(((Bars) naming.figure(figure).plot()).categories().stream().toList())
        .hasSizeGreaterThan(2)
        .isEqualTo(((Bars) figure.plot()).users().stream().map(expected::get).toList());
  }
}
