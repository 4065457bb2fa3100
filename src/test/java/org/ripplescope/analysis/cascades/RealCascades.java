package org.ripplescope.analysis.cascades;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.ripplescope.SharedData;
import org.ripplescope.analysis.Fold;
import org.ripplescope.analysis.Holdout;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.evaluation.Split;
import org.ripplescope.ingest.ImportOptions;
import org.ripplescope.ingest.rows.Importer;
import org.ripplescope.option.Options;
import org.ripplescope.study.cascades.CascadeAnalysis;
import org.ripplescope.task.Progress;

/** The public benchmark sets, each with the split that its literature uses. */
public enum RealCascades {
  WEIBO("weibo-ced", "fold", "core-events.tsv.gz core-cascades.tsv"),
  TWITTER("twitter-urls", "part", "cascades.txt.gz split.tsv"),
  CHRISTIANITY("stackexchange/christianity", "part", "cascades.txt.gz split.tsv edges.txt.gz"),
  ANDROID("stackexchange/android", "part", "cascades.txt.gz split.tsv edges.txt.gz");

  private final String folder;
  private final String column;
  private final String files;

  RealCascades(String folder, String column, String files) {
    this.folder = folder;
    this.column = column;
    this.files = files;
  }

  public Inputs inputs() {
    List<Path> paths =
        Stream.of(files.split(" "))
            .map(file -> SharedData.path("cascades/" + folder + "/" + file))
            .toList();
    return Inputs.of(Importer.read(paths, ImportOptions.DEFAULTS, Progress.NONE).dataset());
  }

  public List<Fold<CascadeModel>> folds() {
    return new CascadeAnalysis()
        .protocol()
        .folds(inputs(), Holdout.of(new Split.ByColumn(column)), Options.DEFAULTS, 1);
  }
}
