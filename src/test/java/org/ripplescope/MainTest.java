package org.ripplescope;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.GraphicsEnvironment;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ripplescope.math.VectorModule;
import org.ripplescope.workbench.Workbench;

/** The program in a Java that was not started with the vector module. */
class MainTest {
  /** What Java says when it is started with the module. */
  private static final String WARNING = "Using incubator modules";

  @TempDir Path folder;

  private record Ended(int status, String said) {}

  private Ended start(String option, String... args) throws IOException, InterruptedException {
    ProcessBuilder java = Child.java(List.of(option, "-Duser.home=" + folder), Main.class, args);
    java.command().remove(VectorModule.OPTION);
    Path log = folder.resolve("log.txt");
    int status = java.redirectErrorStream(true).redirectOutput(log.toFile()).start().waitFor();
    return new Ended(status, Files.readString(log));
  }

  @Test
  void messagesHaveTheirOwnEncodingWhileResultsAreRedirected() throws Exception {
    Process process =
        Child.java(List.of("-Dstderr.encoding=GBK"), Main.class, "info", "absent", "--language=zh")
            .start();
    assertThat(new String(process.getErrorStream().readAllBytes(), Charset.forName("GBK")))
        .contains("项目");
  }

  /** Asks as the first figure would. */
  static final class ToolkitProbe {
    private ToolkitProbe() {}

    public static void main(String[] args) {
      Main.run("--version");
      System.exit(GraphicsEnvironment.isHeadless() ? 0 : 1);
    }
  }

  @Test
  void figuresStartNoSecondToolkitEvenWhereThereIsADisplay() throws Exception {
    Process process = Child.java(List.of("-Djava.awt.headless=false"), ToolkitProbe.class).start();
    assertThat(process.waitFor()).isZero();
  }

  @Test
  void theLaunchersOptionsLoadTheModuleWithoutAWarning() throws Exception {
    Ended ended = start("@packaging/jvm.options", "--version");
    assertThat(ended.status()).as(ended.said()).isZero();
    assertThat(ended.said()).contains("Ripplescope").doesNotContain(WARNING);
  }

  @Test
  void whereTheInternalCallIsRefusedTheDocumentedOptionTakesOver() throws Exception {
    Path project = folder.resolve("a study");
    Path reposts = folder.resolve("reposts.csv");
    Files.writeString(reposts, "post,user,time\np,a,1\np,b,2\np,c,4\nq,a,5\nq,c,7\n");
    Workbench.at(project).importFiles("reposts", reposts);

    Ended ended =
        start("-ea", "run", project.toString(), "cascades", "--method=ct-lis", "--set=check=false");

    assertThat(ended.status()).as(ended.said()).isZero();
    assertThat(ended.said()).containsOnlyOnce(WARNING);
    assertThat(Workbench.at(project).named("ct-lis").table("influence").rows()).isEqualTo(3);
  }

  @Test
  void theRestartKeepsJavasOptionsAndPassesOnTheStatus() throws Exception {
    Ended ended = start("-XX:+PrintCommandLineFlags", "info", folder.resolve("absent").toString());
    assertThat(ended.status()).isEqualTo(2);
    assertThat(ended.said().lines().filter(line -> line.contains("PrintCommandLineFlags")))
        .hasSize(2);
  }
}
