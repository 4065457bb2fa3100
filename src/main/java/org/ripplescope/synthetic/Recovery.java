package org.ripplescope.synthetic;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.rng.sampling.ArraySampler;
import org.ripplescope.analysis.Assessment;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.Model;
import org.ripplescope.data.Dataset;
import org.ripplescope.evaluation.Metric;
import org.ripplescope.math.Streams;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Plot;
import org.ripplescope.report.Report;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/**
 * Sets what a model has found against the {@link Truth} that its data carries.
 *
 * @param metrics the one that it scores, if any
 */
public record Recovery<M extends Model>(List<Metric> metrics, Recovery.Scorer<M> scorer) {

  /** Gives a score and a figure, or nothing where the data holds no truth. */
  public interface Scorer<M> {
    Assessment score(M model, Dataset data, Progress progress);
  }

  public static <M extends Model> Recovery<M> of(String metric, Scorer<M> scorer) {
    return new Recovery<>(List.of(metric(metric)), scorer);
  }

  public static <M extends Model> Recovery<M> none() {
    return new Recovery<>(List.of(), (_, _, _) -> Assessment.NONE);
  }

  /** The inputs are those that the model was fitted on. */
  public Assessment assess(M model, Inputs inputs, Progress progress) {
    try {
      return scorer.score(model, inputs.dataset(), progress);
    } catch (InputException e) {
      // Imported data may have a column of such a name that means something else.
      return note(Message.of("recovery.unreadable", e.message()));
    }
  }

  static Assessment note(Message note) {
    return new Assessment(Map.of(), Report.EMPTY.withNote(note));
  }

  /** The score of the metric {@code id} as a fact, with its figure. */
  static Assessment scored(String id, double score, Message caption, Plot plot) {
    Metric metric = metric(id);
    Report.Fact fact =
        new Report.Fact(metric.label(), Message.of("recovery.score", score), metric.help());
    Message told = Message.of("recovery.caption", fact.label(), fact.value(), caption);
    Figure figure = new Figure("recovered", Message.of("recovery.figure"), told, plot);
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
