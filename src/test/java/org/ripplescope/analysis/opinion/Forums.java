package org.ripplescope.analysis.opinion;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.ripplescope.analysis.Holdout;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.drivers.Networks;
import org.ripplescope.data.Dataset;
import org.ripplescope.ingest.ImportOptions;
import org.ripplescope.ingest.Imported;
import org.ripplescope.ingest.rows.Importer;
import org.ripplescope.option.Options;
import org.ripplescope.study.opinion.OpinionAnalysis;
import org.ripplescope.task.Progress;

/** Small datasets and short ways to rank on them. */
public final class Forums {
  private Forums() {}

  /** Imports files that are given as pairs of a name and its text. */
  public static Imported read(Path folder, String... namesAndTexts) throws IOException {
    List<Path> files = new ArrayList<>();
    for (int i = 0; i < namesAndTexts.length; i += 2) {
      files.add(Files.writeString(folder.resolve(namesAndTexts[i]), namesAndTexts[i + 1]));
    }
    return Importer.read(files, ImportOptions.DEFAULTS, Progress.NONE);
  }

  /** Settings are written {@code name=value}. */
  public static Options options(OpinionMethod method, String... settings) {
    return Options.resolve(
        new OpinionAnalysis().optionsOf(method), Networks.options(settings).values());
  }

  public static OpinionModel fit(OpinionMethod method, Dataset data, String... settings) {
    return method.fit(Inputs.of(data), options(method, settings), 1, Progress.NONE);
  }

  public static List<String> top(OpinionModel model, int count) {
    return Arrays.stream(model.standings().order())
        .limit(count)
        .mapToObj(model.users()::get)
        .toList();
  }

  /** The mean of each score over the folds. */
  public static Map<String, Double> scores(
      OpinionMethod method, Inputs inputs, Holdout holdout, String... settings) {
    Options options = options(method, settings);
    return new OpinionAnalysis()
        .protocol().folds(inputs, holdout, options, 1).stream()
            .map(
                fold ->
                    fold.assess(
                        method.fit(fold.training(), options, 1, Progress.NONE),
                        options,
                        1,
                        Progress.NONE))
            .flatMap(assessment -> assessment.scores().entrySet().stream())
            .collect(
                Collectors.groupingBy(
                    Map.Entry::getKey, Collectors.averagingDouble(Map.Entry::getValue)));
  }
}
