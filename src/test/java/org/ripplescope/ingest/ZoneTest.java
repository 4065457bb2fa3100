package org.ripplescope.ingest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ripplescope.data.Dataset;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Project;
import org.ripplescope.report.DatasetTables;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Progress;
import org.ripplescope.workbench.Datasets;
import org.ripplescope.workbench.Imports;

class ZoneTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          用户id,微博id,转发时间 | 2023-05-06 07:00             | UTC+08:00 | 2023-05-06T07:00:00+08:00
          用户id,微博id,转发时间 | 1683327600                   | UTC+08:00 | 2023-05-06T07:00:00+08:00
          user,post,time       | 2023-05-06T07:00:00-04:00    | UTC-04:00 | 2023-05-06T07:00:00-04:00
          user,post,time       | Sat May 06 07:00:00 +0530 2023 | UTC+05:30 | 2023-05-06T07:00:00+05:30
          user,post,time       | 2023-05-06 07:00             | UTC       | 2023-05-06T07:00:00Z
          """)
  void comesFromTheSource(String header, String time, String zone, String shown)
      throws IOException {
    Dataset data = Datasets.load(project(), imported(header, time));
    assertThat(data.clock().zoneName()).isEqualTo(zone);
    assertThat(DatasetTables.of(data).getLast().column("time").text(0)).isEqualTo(shown);
  }

  @Test
  void changesHowTimesAreShownAndTypedButNoMoment() throws IOException {
    Entry entry = imported("用户id,微博id,转发时间", "2023-05-06 07:00");
    Dataset before = Datasets.load(project(), entry);
    double moment = before.interactions().time().get(0);
    assertThat(Times.parse("2023-05-06 07:00", before.clock())).isEqualTo(moment);

    Datasets.setZone(project(), entry, "America/New_York");
    Dataset after = Datasets.load(project(), project().manifest().named(entry.name()));
    assertThat(after.interactions()).isEqualTo(before.interactions());
    assertThat(after.clock().format(moment)).isEqualTo("2023-05-05T19:00:00-04:00");
    assertThat(Times.parse("2023-05-05 19:00", after.clock())).isEqualTo(moment);
    assertThatThrownBy(() -> Datasets.setZone(project(), entry, "Mars"))
        .isInstanceOf(InputException.class);
  }

  private Project project() {
    return Project.at(folder.resolve("project"));
  }

  private Entry imported(String header, String time) throws IOException {
    Path file = Files.writeString(folder.resolve("reposts.csv"), header + "\na,p," + time + "\n");
    return Imports.create(project(), List.of(file), null, ImportOptions.DEFAULTS, Progress.NONE)
        .entries()
        .getFirst();
  }
}
