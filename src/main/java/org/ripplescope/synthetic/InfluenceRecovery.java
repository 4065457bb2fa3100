package org.ripplescope.synthetic;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.correlation.SpearmansCorrelation;
import org.ripplescope.analysis.Assessment;
import org.ripplescope.analysis.NumberColumn;
import org.ripplescope.analysis.cascades.CascadeModel;
import org.ripplescope.analysis.cascades.Replay;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Sentiment;
import org.ripplescope.report.Axis;
import org.ripplescope.report.Chart;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;
import org.ripplescope.task.Progress;

/** Whether a cascade model orders the users by their true influence. */
public final class InfluenceRecovery {
  private static final String ID = "true-influence";
  public static final Recovery<CascadeModel> RECOVERY = Recovery.of(ID, InfluenceRecovery::of);

  /** The cost is the square of this. */
  private static final int MOST_USERS = 1000;

  private InfluenceRecovery() {}

  /** A user's recovered influence is the sum of their rates, which every method has. */
  private static Assessment of(CascadeModel model, Dataset data, Progress progress) {
    List<Chart.Series> series = new ArrayList<>();
    for (int sentiment = Ints.MISSING; sentiment < Sentiment.values().length; sentiment++) {
      int asked = sentiment;
      String name = Truth.INFLUENCE + Sentiment.of(asked).map(s -> "_" + Names.of(s)).orElse("");
      NumberColumn.find(data.users().extras(), name)
          .map(truth -> points(model, data, truth, asked, progress))
          .filter(points -> points.x().size() > 2)
          .ifPresent(series::add);
    }
    if (series.isEmpty()) {
      return Assessment.NONE;
    }
    return Recovery.scored(
        ID,
        series.stream().mapToDouble(InfluenceRecovery::correlation).average().orElseThrow(),
        Message.of("recovery.influence.caption"),
        new Chart(
            Axis.log("recovery.influence.true"), Axis.log("recovery.influence.found"), series));
  }

  private static Chart.Series points(
      CascadeModel model, Dataset data, Doubles truth, int sentiment, Progress progress) {
    int[] inModel = Replay.match(model, data);
    int[] users =
        Recovery.some(
            IntStream.range(0, inModel.length)
                .filter(u -> inModel[u] != Ints.MISSING && truth.has(u)),
            MOST_USERS);
    Doubles found =
        Doubles.generate(
            users.length,
            i -> {
              progress.checkCancelled();
              return Arrays.stream(users)
                  .filter(to -> to != users[i])
                  .mapToDouble(to -> model.rate(inModel[users[i]], inModel[to], sentiment))
                  .sum();
            });
    return Chart.Series.of(
        Sentiment.of(sentiment).map(Sentiment::label).orElse(Message.NONE),
        Chart.Mark.POINTS,
        truth.select(users),
        found);
  }

  /** A method that gives everybody the same has recovered nothing. */
  private static double correlation(Chart.Series points) {
    double rho = new SpearmansCorrelation().correlation(points.x().toArray(), points.y().toArray());
    return Double.isNaN(rho) ? 0 : rho;
  }
}
