package org.ripplescope.simulation;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.rng.sampling.ArraySampler;
import org.ripplescope.analysis.Assessment;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.Model;
import org.ripplescope.analysis.alignment.AlignmentModel;
import org.ripplescope.analysis.cascades.CascadeModel;
import org.ripplescope.analysis.drivers.DriverModel;
import org.ripplescope.analysis.opinion.OpinionModel;
import org.ripplescope.analysis.recommend.RecommendModel;
import org.ripplescope.data.Dataset;
import org.ripplescope.evaluation.Metric;
import org.ripplescope.math.Streams;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Plot;
import org.ripplescope.report.Report;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/** Sets what a model has found against the {@link Truth} that its data carries. */
public final class Recovery {
  /** One for each analysis. */
  public static final List<Metric> METRICS =
      Stream.of(
              InfluenceRecovery.ID,
              LeaderRecovery.ID,
              ReachRecovery.ID,
              TasteRecovery.ID,
              MatchRecovery.ID)
          .map(Recovery::metric)
          .toList();

  static final Assessment NONE = new Assessment(Map.of(), Report.EMPTY);

  private Recovery() {}

  /**
   * A score and a figure; nothing where the inputs, which the model was fitted on, hold no truth.
   */
  public static Assessment of(Model model, Inputs inputs, Progress progress) {
    Dataset data = inputs.dataset();
    try {
      return switch (model) {
        case CascadeModel cascades -> InfluenceRecovery.of(cascades, data, progress);
        case OpinionModel opinion -> LeaderRecovery.of(opinion, data);
        case DriverModel drivers -> ReachRecovery.of(drivers, data, progress);
        case RecommendModel recommender -> TasteRecovery.of(recommender, data, progress);
        case AlignmentModel alignment -> MatchRecovery.of(alignment, data);
        default -> NONE;
      };
    } catch (InputException e) {
      // Imported data may have a column of such a name that means something else.
      return note(Message.of("recovery.unreadable", e.message()));
    }
  }

  static Assessment note(Message note) {
    return new Assessment(Map.of(), Report.EMPTY.withNote(note));
  }

  /** The score of the metric {@code id} as a headline, with its figure. */
  static Assessment scored(String id, double score, Message caption, Plot plot) {
    Metric metric = metric(id);
    Report.Fact fact =
        new Report.Fact(metric.label(), Message.of("recovery.score", score), metric.help());
    Figure figure = new Figure("recovered", Message.of("recovery.figure"), caption, plot);
    return new Assessment(Map.of(id, score), new Report(List.of(fact), List.of(), List.of(figure)));
  }

  /** At most {@code most} of the rows, drawn at random but the same on every call. */
  static int[] some(IntStream rows, int most) {
    return Arrays.stream(ArraySampler.shuffle(Streams.of(0), rows.toArray()))
        .limit(most)
        .sorted()
        .toArray();
  }

  private static Metric metric(String id) {
    return new Metric("recovery", "recovery", id, true);
  }
}
