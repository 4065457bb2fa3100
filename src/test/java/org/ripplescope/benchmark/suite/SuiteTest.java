package org.ripplescope.benchmark.suite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ripplescope.data.Cascades;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Reference;
import org.ripplescope.ingest.ImportOptions;
import org.ripplescope.ingest.Imported;
import org.ripplescope.ingest.rows.Importer;
import org.ripplescope.project.Project;
import org.ripplescope.report.Plot;
import org.ripplescope.task.Progress;
import org.ripplescope.workbench.Request;
import org.ripplescope.workbench.Runs;

class SuiteTest {
  @TempDir Path work;

  private Bench bench(double cap) throws IOException {
    Bench bench = new Bench(work, work, work, cap);
    Bench.emptied(bench.scratch());
    return bench;
  }

  @Test
  void everyFormatImportsWithAllItsRows() throws IOException {
    Workload workload = new Workload("cascades", Shape.SMALL);
    Dataset truth = workload.dataset();
    for (FileFormat format : FileFormats.ALL) {
      Path file = ImportJobs.file(format, workload, bench(1));
      Imported imported = Importer.read(List.of(file), ImportOptions.DEFAULTS, Progress.NONE);
      Dataset read = imported.dataset();
      int references = imported.references().values().stream().mapToInt(Reference::size).sum();
      assertThat(
              read.interactions().size()
                  + read.follows().size()
                  + read.posts().recorded()
                  + references)
          .as(format.name())
          .isGreaterThanOrEqualTo(truth.follows().size());
    }
  }

  @Test
  void everyKindOfFigureIsTimed() {
    assertThat(FigureJobs.KINDS.values().stream().<Class<?>>map(kind -> kind.apply(1).getClass()))
        .contains(Plot.class.getPermittedSubclasses());
  }

  @Test
  void inputsHaveThePapersSizeAndRepeat() {
    Dataset data = new Workload("cascades", Shape.PAPER).dataset();
    assertThat(data.users().size()).isEqualTo(6_219);
    assertThat(Cascades.of(data).events()).isEqualTo(44_021);
    assertThat(new Workload("cascades", Shape.PAPER).dataset()).isEqualTo(data);
  }

  @Test
  void aMethodPastItsCapIsCancelledAndSaysSo() throws IOException {
    Path project = bench(0).input(new Workload("cascades", Shape.SMALL));
    CancelWatch watch = new CancelWatch(0);
    Request request = new Workload("cascades", Shape.SMALL).request();
    assertThatThrownBy(() -> Runs.run(Project.open(project), request, "sent-lis", watch))
        .isInstanceOf(CancellationException.class);
    watch.stop();
    assertThat(watch.longestWait()).isPositive();
  }

  @Test
  void tablesResumeAndNameWhatIsMissed() throws IOException {
    List<Job> jobs = Part.METHODS.jobs().subList(0, Shape.values().length);
    Path file = work.resolve("readings.jsonl");
    Journal journal = new Journal(file);
    journal.add(jobs.get(1), List.of(Reading.of("", 2).costing(2, 3, 100)));
    journal.add(jobs.get(2), List.of(Reading.of("", 40).costing(40, 70, 900).unheardFor(1.5, 2)));
    journal.add(jobs.get(3), List.of(Reading.of("", 60).as(Reading.Outcome.CAPPED, "12%")));
    Path page = work.resolve("page.md");
    Files.writeString(
        page, "Before\n<!-- measured: begin -->\nstale\n<!-- measured: end -->\nAfter");

    Tables.replaceIn(page, new Tables(jobs, new Journal(file)).markdown());

    assertThat(Files.readString(page))
        .startsWith("Before")
        .endsWith("After")
        .doesNotContain("stale")
        .contains("| cascades ranker | not run | 2.0 | 40 | 20 | over 60 (12%) | not run |")
        .contains("| 3.0 / 70 | 100 / 900 | 1.5 | 2.0 |")
        .contains("Cancel waits 1.5 s on tenfold; capped on giant-cascade; time grows 20-fold");
  }
}
