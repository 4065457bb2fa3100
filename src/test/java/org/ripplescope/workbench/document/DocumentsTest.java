package org.ripplescope.workbench.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ripplescope.Programs.ripplescope;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ripplescope.Programs;
import org.ripplescope.data.Toy;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Project;
import org.ripplescope.study.registry.Studies;
import org.ripplescope.workbench.Datasets;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class DocumentsTest {
  private static final String PROJECT = "-my 项目's $study";
  private static final String FILTERED = "-part \"of\" it; $(echo no) 100%";
  private static final List<String> REQUESTS = new CopyOnWriteArrayList<>();

  @TempDir static Path folder;
  private static HttpServer server;
  private static Path project;
  private static String markup;
  private static String page;

  @BeforeAll
  static void writeReport() throws IOException {
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext(
        "/",
        exchange -> {
          REQUESTS.add(exchange.getRequestURI().getPath());
          exchange.sendResponseHeaders(204, -1);
          exchange.close();
        });
    server.start();
    markup = "<img src=\"http://127.0.0.1:" + server.getAddress().getPort() + "/pixel\">";

    project = folder.resolve(PROJECT);
    Datasets.add(Project.at(project), "toy", Toy.random(60, 1), List.of());
    ripplescope(
        "prepare",
        project,
        "toy",
        "--name=" + FILTERED,
        "--set",
        "sample=0.7",
        "--set",
        "seed=12345",
        "--set",
        "min-cascade-size=2");
    ripplescope(
        "run",
        project,
        "cascades",
        "--dataset=" + FILTERED,
        "--method",
        "ct-lis",
        "--set",
        "epochs=3",
        "--split",
        "folds:4",
        "--seed",
        "1234",
        "--name",
        "fit");
    ripplescope(
        "compare",
        project,
        "cascades",
        "--dataset",
        "toy",
        "--methods",
        "fast-lis:passes=2,ct-jaccard",
        "--sweep",
        "dimensions=2,4",
        "--split",
        "folds:3",
        "--name",
        markup);
    ripplescope("style", project, "fit", "loss", "--set", "title=Loss " + markup);
    ripplescope("rename", project, "toy", "renamed toy");
    page = report("report.html", "--all");
  }

  @AfterAll
  static void stopServer() {
    server.stop(0);
  }

  private static String report(String file, Object... options) throws IOException {
    ripplescope(
        Stream.concat(
                Stream.of("report", project, "--to", folder.resolve(file)), Stream.of(options))
            .toArray());
    return Files.readString(folder.resolve(file));
  }

  private static List<String> blocks(String tag) {
    return Pattern.compile("(?s)<" + tag + ">(.*?)</")
        .matcher(page)
        .results()
        .map(
            block ->
                block
                    .group(1)
                    .replace("&lt;", "<")
                    .replace("&gt;", ">")
                    .replace("&quot;", "\"")
                    .replace("&amp;", "&"))
        .toList();
  }

  @Test
  void saysWhatWasDoneAndCitesIt() {
    assertThat(String.join("\n", blocks("p class=methods")))
        .contains(
            "with the method CT LIS.",
            "It follows [1], with the repairs",
            "\"Epochs\" was 3 (",
            "\"Check on held-out cascades\" was on",
            "into 4 folds",
            "The seed was 1234",
            "\"renamed toy\" has")
        .contains("The method is Ripplescope's own", "\"Dimensions\" took the values 2 and 4.")
        .doesNotContain(" = ");
    assertThat(blocks("pre class=bibtex").getFirst())
        .contains("@article{liao2016,", "@inproceedings{goyal2010,", "nadeau2003")
        .doesNotContain("wei2016");
    assertThat(page)
        .contains("The first 15 of ", "Loss &lt;img", "±")
        .doesNotContain("<img src=\"http", folder.toString(), "dossier.");
    assertThat(
            Pattern.compile(" id=\"(figure[^\"]*)").matcher(page).results().map(id -> id.group(1)))
        .isNotEmpty()
        .doesNotHaveDuplicates();
  }

  @Test
  void isInTheLanguageOfTheInterface() throws IOException {
    assertThat(report("chinese.html", "fit", "--language", "zh"))
        .contains("<html lang=\"zh-CN\">", "随机种子为 1234", "参考文献")
        .doesNotContain("The seed");
  }

  @Test
  void itsCommandsGiveTheSameNumbers(@TempDir Path elsewhere)
      throws IOException, InterruptedException {
    List<Entry> entries = Project.open(project).manifest().entries();
    for (String script : blocks("pre class=posix")) {
      for (List<String> command : ShellQuotingTest.throughSh(script, elsewhere)) {
        if (command.getFirst().equals("export") && !command.contains("fit_again")) {
          continue;
        }
        ripplescope(
            command.stream()
                .map(
                    word ->
                        word.equals(PROJECT) || word.endsWith("_files")
                            ? folder.resolve(word)
                            : word)
                .toArray());
      }
    }
    Project after = Project.open(project);
    assertThat(after.manifest().named(FILTERED.substring(1) + "_again").content().files())
        .isEqualTo(after.manifest().named(FILTERED).content().files());
    assertThat(after.manifest().named("fit_again").as(Content.StoredRun.class).model())
        .isEqualTo(after.manifest().named("fit").as(Content.StoredRun.class).model());
    assertThat(Files.readString(folder.resolve("fit_again_files/influence.csv")).substring(1))
        .isEqualTo(ripplescope("export", project, "fit", "influence"));
    String task = Studies.analysis("cascades").protocol().metrics().getFirst().task();
    assertThat(ripplescope("export", project, markup + "_again", task))
        .hasLineCount(7)
        .isEqualTo(ripplescope("export", project, markup, task));
    assertThat(after.manifest().entries()).hasSize(entries.size() + 3);
  }

  @Test
  void everyMethodHasACreditWhoseWorksAreComplete() {
    Bibliography literature = new Bibliography();
    List<String> methods = new ArrayList<>();
    Studies.analyses()
        .forEach(
            analysis ->
                analysis
                    .methods()
                    .forEach(method -> methods.add(analysis.id() + "." + method.id())));
    assertThat(literature.credited()).containsExactlyInAnyOrderElementsOf(methods);
    for (String method : methods) {
      Bibliography.Credit credit =
          literature.credit(method.split("\\.", -1)[0], method.split("\\.", -1)[1]);
      literature.cite(credit.works());
      if (credit.standing() != Bibliography.Standing.OWN) {
        assertThat(credit.works().isEmpty())
            .as(method)
            .isEqualTo(credit.standing() == Bibliography.Standing.BASELINE);
      }
    }
    assertThat(literature.cited())
        .allSatisfy(work -> assertThat(work.bibtex()).contains("author = ", "title = ", "year = "));
  }

  /** Without its content policy too, which would hide a request that the page tries to make. */
  @Test
  void aRealBrowserShowsItWithoutARequest() throws IOException, InterruptedException {
    Programs.need("chromium");
    String unguarded = page.replaceFirst("<meta http-equiv=\"Content-Security-Policy\"[^>]*>", "");
    assertThat(unguarded).isNotEqualTo(page);
    assertThat(requestsOf(unguarded)).isEmpty();
    assertThat(REQUESTS).isEmpty();

    assertThat(requestsOf(unguarded.replace("<main>", "<main>" + markup)))
        .singleElement()
        .asString()
        .endsWith("/pixel");
    assertThat(REQUESTS).containsExactly("/pixel");
  }

  /** The addresses that a page asks for, from the browser's own log of its network stack. */
  private static List<String> requestsOf(String html) throws IOException, InterruptedException {
    Path home = Files.createTempDirectory(folder, "browser");
    Path file = Files.writeString(home.resolve("page.html"), html);
    List<String> command =
        new ArrayList<>(
            List.of(
                "chromium",
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--no-proxy-server",
                "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                "--user-data-dir=" + home.resolve("profile"),
                "--log-net-log=" + home.resolve("net.json"),
                "--dump-dom",
                file.toUri().toString()));
    if (System.getProperty("user.name").equals("root")) {
      command.add(1, "--no-sandbox");
    }
    assertThat(Programs.run(home, command.toArray(String[]::new))).contains("</svg>", "</footer>");
    List<String> addresses = new ArrayList<>();
    for (JsonNode event :
        new JsonMapper().readTree(home.resolve("net.json").toFile()).path("events")) {
      JsonNode details = event.path("params");
      // The browser's own errands have no origin.
      if (details.has("url")
          && !details.path("initiator").asString("not an origin").equals("not an origin")) {
        addresses.add(details.path("url").asString());
      }
    }
    return addresses;
  }
}
