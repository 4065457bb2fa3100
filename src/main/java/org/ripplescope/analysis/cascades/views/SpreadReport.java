package org.ripplescope.analysis.cascades.views;

import java.util.List;
import java.util.stream.IntStream;
import org.ripplescope.analysis.cascades.CascadeData;
import org.ripplescope.analysis.cascades.CascadeModel;
import org.ripplescope.analysis.cascades.TimeSpan;
import org.ripplescope.data.Cascades;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Posts;
import org.ripplescope.data.Sentiment;
import org.ripplescope.math.Sorted;
import org.ripplescope.report.Column.Role;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.task.Progress;

/** What any cascade model can show: the influence network, and how single posts spread. */
final class SpreadReport {
  private SpreadReport() {}

  /**
   * The items {@code edges}, {@code influence-network}, {@code diffusion} and {@code cascades}.
   *
   * @param data what the model was fitted on
   */
  static Report of(
      CascadeModel model,
      CascadeData data,
      Transmissions transmissions,
      List<ClassRanking> standings,
      Progress progress) {
    return InfluenceNetwork.of(model, data.dataset().users(), transmissions, standings, progress)
        .and(
            Diffusion.example(model, data.dataset(), data.cascades(), progress),
            cascades(data.dataset(), data.cascades()));
  }

  private static Table cascades(Dataset dataset, Cascades cascades) {
    Posts posts = dataset.posts();
    Ints sentiments = Cascades.sentiments(dataset);
    TimeSpan unit = dataset.clock().dated() ? TimeSpan.HOURS : TimeSpan.UNITS;
    return Table.over(
            "diffusion.cascades",
            Sorted.descending(IntStream.range(0, cascades.count()), cascades::size))
        .coded("post", Role.POST, posts.id(), cascades::post)
        .count("size", cascades::size)
        .measure("duration", c -> unit.count(cascades.duration(c)))
        .help("diffusion.cascades.duration", unit.label())
        .keyword("sentiment", Sentiment.class, c -> sentiments.get(cascades.post(c)))
        .text("text", Role.TEXT, c -> posts.text().get(cascades.post(c)))
        .onlyIf(posts.text().anyPresent())
        .build("cascades", "diffusion.cascades", unit.label());
  }
}
