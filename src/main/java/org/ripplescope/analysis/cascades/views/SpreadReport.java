package org.ripplescope.analysis.cascades.views;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.ripplescope.analysis.cascades.CascadeData;
import org.ripplescope.analysis.cascades.CascadeModel;
import org.ripplescope.analysis.cascades.TimeSpan;
import org.ripplescope.data.Cascades;
import org.ripplescope.data.Clock;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Posts;
import org.ripplescope.data.Sentiment;
import org.ripplescope.data.Texts;
import org.ripplescope.math.Sorted;
import org.ripplescope.report.Column;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;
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
            Report.of(
                Diffusion.example(model, data.dataset(), data.cascades(), progress),
                cascades(data.dataset(), data.cascades())));
  }

  private static Table cascades(Dataset dataset, Cascades cascades) {
    Posts posts = dataset.posts();
    int count = cascades.count();
    Ints post = Ints.generate(count, cascades::post);
    TimeSpan unit = dataset.clock() == Clock.UNIX ? TimeSpan.HOURS : TimeSpan.UNITS;
    List<Column> columns = new ArrayList<>();
    columns.add(
        new Column.Text(
            "post", Message.of("diffusion.cascades.post"), Column.Role.POST, posts.id(), post));
    columns.add(
        Column.wholes(
            "size", Message.of("diffusion.cascades.size"), Ints.generate(count, cascades::size)));
    columns.add(
        Column.reals(
            "duration",
            Message.of("diffusion.cascades.duration", unit.label()),
            Doubles.generate(count, c -> unit.count(cascades.duration(c)))));
    columns.add(
        new Column.Text(
            "sentiment",
            Message.of("diffusion.cascades.sentiment"),
            Column.Role.PLAIN,
            Texts.of(Names.all(Sentiment.class)),
            Cascades.sentiments(dataset).select(post.toArray())));
    if (posts.text().anyPresent()) {
      Texts texts = posts.text().select(post.toArray());
      columns.add(Column.words("text", Message.of("diffusion.cascades.text"), texts));
    }
    Message caption = Message.of("diffusion.cascades.caption", unit.label());
    return new Table("cascades", Message.of("diffusion.cascades"), caption, columns)
        .select(Sorted.descending(IntStream.range(0, count), cascades::size));
  }
}
