package org.ripplescope.workbench.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ripplescope.Programs.ripplescope;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ripplescope.Programs;
import org.ripplescope.data.Toy;
import org.ripplescope.project.Project;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.workbench.Datasets;
import org.ripplescope.workbench.Entries;
import org.ripplescope.workbench.Samples;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/**
 * From pins on the command line to a Word file, read back by other means than those that wrote it.
 */
class PinnedReportTest {
  private static final String OWN = "结论 </w:t><b> & =1+1 %s {0} \u0007😀";

  @TempDir Path folder;
  private Path project;

  @BeforeEach
  void runSomething() {
    project = folder.resolve("study");
    Datasets.add(Project.at(project), "toy", Toy.random(60, 1), List.of());
    ripplescope("run", project, "cascades", "--method", "ct-jaccard", "--name", "fit");
  }

  @Test
  void pinsStandInTheirOrderBetweenTheFindingsAndTheMethods() throws Exception {
    ripplescope("pin", project, "fit", "influence", "--rows", "3", "--columns", "user,influence");
    ripplescope("pin", project, "fit", "diffusion", "--about", "p7");
    ripplescope("pin", project, "toy", "users");
    ripplescope("pin", project, "--heading", "First", "--text", OWN, "--at", "1");
    ripplescope("pin", project, "--change", "3", "--at", "2", "--text", "About the cascade");
    assertThat(
            ripplescope("pin", project, "--remove", "4")
                .lines()
                .skip(1)
                .map(line -> line.split(",", -1)[1]))
        .containsExactly("", "diffusion", "influence");

    Element word = word("--to", folder.resolve("report.docx"));
    Report report =
        Entries.report(Project.open(project), Project.open(project).manifest().named("fit"));
    assertThat(texts(word, "w:p"))
        .containsSubsequence(
            "Findings",
            report.answer().sentences().getLast().format(),
            "First",
            OWN.replace("\u0007", ""),
            "About the cascade",
            "Methods",
            "To reproduce",
            "References")
        .anyMatch(line -> line.startsWith("Figure 1. Diffusion of “p7”"));
    Table influence = report.table("influence").orElseThrow();
    NodeList tables = word.getElementsByTagName("w:tbl");
    assertThat(texts((Element) tables.item(tables.getLength() - 1), "w:tc").subList(2, 8))
        .isEqualTo(
            IntStream.range(0, 3)
                .boxed()
                .flatMap(
                    row ->
                        Stream.of("user", "influence")
                            .map(name -> influence.column(name).display(row)))
                .toList());
    assertThat(word.getElementsByTagName("w:drawing").getLength()).isOne();

    ripplescope("report", project, "--to", folder.resolve("report.html"));
    assertThat(Files.readString(folder.resolve("report.html")))
        .contains("结论 &lt;/w:t&gt;&lt;b&gt; &amp;", "About the cascade");
  }

  @Test
  void aPinOutlivesItsResultAndUndoBringsOneBack() throws Exception {
    ripplescope("pin", project, "fit", "influence");
    ripplescope("pin", project, "--remove", "1");
    ripplescope("undo", project);
    ripplescope("delete", project, "fit");
    ripplescope("clear-history", project);
    assertThat(texts(word("--to", folder.resolve("report.docx")), "w:p"))
        .anyMatch(line -> line.startsWith("Table 1. Influence"));
  }

  @Test
  void pseudonymsCoverPinsAndTheUsersOwnText() throws Exception {
    String user =
        ripplescope("export", project, "fit", "influence", "--columns", "user", "--rows", "1")
            .lines()
            .toList()
            .getLast();
    ripplescope(
        "pin",
        project,
        "fit",
        "influence",
        "--heading",
        "On @" + user,
        "--text",
        "Ask @" + user + " first");
    Pattern named = Pattern.compile("\\b" + user + "\\b");
    assertThat(String.join(" ", texts(word("--to", folder.resolve("open.docx")), "w:p")))
        .containsPattern(named);
    assertThat(
            String.join(
                " ", texts(word("--to", folder.resolve("hidden.docx"), "--pseudonyms"), "w:p")))
        .doesNotContainPattern(named)
        .containsPattern("Ask @u-\\w+ first");
  }

  @Test
  void theCommunitySampleTakesUnderTenPagesInLibreOfficeWithItsChinese() throws Exception {
    Programs.need("soffice");
    Path copy = Samples.named("simulated-community").copyInto(folder).folder();
    ripplescope("report", copy, "--to", folder.resolve("short.docx"));
    Programs.run(
        folder,
        "soffice",
        "-env:UserInstallation=" + folder.resolve("profile").toUri(),
        "--headless",
        "--convert-to",
        "pdf",
        "short.docx");
    try (PDDocument pdf = Loader.loadPDF(folder.resolve("short.pdf").toFile())) {
      assertThat(pdf.getNumberOfPages()).isBetween(4, 9);
      assertThat(new PDFTextStripper().getText(pdf)).contains("篮球", "References");
    }
  }

  /** The main part of the Word file, once every part of it has been found well-formed. */
  private Element word(Object... options) throws Exception {
    ripplescope(Stream.concat(Stream.of("report", project), Stream.of(options)).toArray());
    DocumentBuilder parser = DocumentBuilderFactory.newDefaultNSInstance().newDocumentBuilder();
    try (ZipFile zip = new ZipFile(options[1].toString())) {
      for (ZipEntry part : zip.stream().filter(each -> !each.getName().endsWith(".png")).toList()) {
        parser.parse(zip.getInputStream(part));
      }
      return parser
          .parse(zip.getInputStream(zip.getEntry("word/document.xml")))
          .getDocumentElement();
    }
  }

  private static List<String> texts(Element within, String tag) {
    NodeList found = within.getElementsByTagName(tag);
    return IntStream.range(0, found.getLength())
        .mapToObj(n -> ((Element) found.item(n)).getElementsByTagName("w:t"))
        .map(
            runs ->
                IntStream.range(0, runs.getLength())
                    .mapToObj(r -> runs.item(r).getTextContent())
                    .collect(Collectors.joining()))
        .toList();
  }
}
