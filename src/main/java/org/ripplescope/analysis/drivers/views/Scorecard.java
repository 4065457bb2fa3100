package org.ripplescope.analysis.drivers.views;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ripplescope.analysis.drivers.Campaign;
import org.ripplescope.analysis.drivers.DriverOptions;
import org.ripplescope.analysis.drivers.Quota;
import org.ripplescope.analysis.drivers.paper.BayesianNetwork;
import org.ripplescope.analysis.drivers.paper.JointActivation;
import org.ripplescope.data.Doubles;
import org.ripplescope.math.Sorted;
import org.ripplescope.option.Options;
import org.ripplescope.report.Axis;
import org.ripplescope.report.Bars;
import org.ripplescope.report.Chart;
import org.ripplescope.report.Column;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Heatmap;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.spread.Reach;
import org.ripplescope.spread.Simulator;
import org.ripplescope.task.Message;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/** A list of drivers as the simulator scores it, with the paper's estimate beside that. */
public final class Scorecard {
  private static final int MOST_BARS = 30;
  private static final int MOST_COMPARED = 20;
  private static final int SINGLES = 3;

  private final Campaign campaign;
  private final int[] drivers;
  private final Reach reach;
  private final JointActivation joint;
  private final DoubleArrayList estimates = new DoubleArrayList();

  /** What each of the first drivers activates alone. */
  private final List<float[]> activations = new ArrayList<>();

  private Scorecard(Campaign campaign, int[] drivers, Reach reach) {
    this.campaign = campaign;
    this.drivers = drivers;
    this.reach = reach;
    joint = new JointActivation(campaign.goal());
  }

  /** The same options and seed give the same worlds, whoever the drivers are. */
  public static Scorecard of(
      Campaign campaign, int[] drivers, Options options, long seed, Progress progress) {
    progress.stage(Message.of("drivers.stage.simulating"));
    Simulator simulator = new Simulator(campaign.goal(), seed);
    int worlds = options.get(DriverOptions.WORLDS).orElse(simulator.usualWorlds());
    Scorecard card =
        new Scorecard(campaign, drivers, simulator.inTurn(drivers, worlds, progress.slice(0, 0.8)));
    new BayesianNetwork(campaign.goal(), options)
        .activate(drivers, card::estimate, progress.slice(0.8, 1));
    return card;
  }

  private void estimate(float[] activation) {
    joint.add(activation);
    estimates.add(joint.reach());
    if (activations.size() < MOST_COMPARED) {
      activations.add(activation);
    }
  }

  public Reach reach() {
    return reach;
  }

  /** The paper's ΣJ for all the drivers. */
  public double estimate() {
    return joint.reach();
  }

  /**
   * The answer, the notes on the data and the table of drivers.
   *
   * @param quota the limits on the trivial choice
   */
  public Report summary(Quota quota, Options options, long seed, Progress progress) {
    Report.Fact estimate =
        new Report.Fact(
            Message.of("drivers.estimate"),
            Column.Numbers.quantity(estimate()),
            Message.of("drivers.estimate.help", campaign.goal().label()));
    return new Report(
        DriverAnswer.of(campaign, drivers, reach, quota, options, seed, progress),
        List.of(estimate, campaign.probabilities()),
        campaign.notes(),
        List.of(table()));
  }

  public Table table() {
    int k = drivers.length;
    List<Reach.Step> steps = reach.steps();
    List<Column> columns = DriverColumns.gains(campaign.users(), drivers, reach);
    columns.add(DriverColumns.numbers("estimate", k, estimates::getDouble));
    columns.addAll(DriverColumns.means("exposed", k, i -> steps.get(i).exposed()));
    columns.addAll(DriverColumns.means("reposters", k, i -> steps.get(i).reposters()));
    columns.add(DriverColumns.followers(campaign, drivers));
    if (campaign.interest() != null) {
      columns.add(DriverColumns.numbers("interest", k, i -> campaign.interestOf(drivers[i])));
    }
    columns.addAll(DriverColumns.evidence(campaign, drivers));
    return DriverColumns.table("drivers", columns, campaign.goal().label(), reach.worlds());
  }

  Figure gains() {
    int[] shown = Sorted.first(MOST_BARS, drivers);
    Bars.Series series =
        new Bars.Series(
            Message.NONE,
            Doubles.generate(shown.length, i -> reach.steps().get(i).gain().value()),
            Doubles.generate(shown.length, i -> reach.steps().get(i).gain().error()));
    return DriverColumns.figure(
        "gains",
        new Bars(
            campaign.users().labels(shown),
            campaign.users().id().select(shown),
            Axis.linear(Message.of("drivers.axis.gain", campaign.goal().label())),
            List.of(series),
            false),
        shown.length);
  }

  public Figure curve() {
    Doubles k = Doubles.generate(drivers.length, i -> i + 1);
    List<Reach.Step> steps = reach.steps();
    return DriverColumns.figure(
        "reach-by-k",
        new Chart(
            Axis.linear(Message.of("drivers.axis.k")),
            Axis.linear(campaign.goal().label()),
            List.of(
                new Chart.Series(
                    Message.of("drivers.simulated"),
                    drivers.length <= 50 ? Chart.Mark.ERROR_BARS : Chart.Mark.ERROR_BAND,
                    k,
                    Doubles.generate(k.size(), i -> steps.get(i).reach().value()),
                    Doubles.generate(k.size(), i -> steps.get(i).reach().error())),
                Chart.Series.of(
                    Message.of("drivers.estimate"),
                    Chart.Mark.GUIDE,
                    k,
                    Doubles.of(estimates.toDoubleArray())))));
  }

  /** The simulated histogram, then the estimated one. */
  public Figure activation() {
    double[] chances = reach.chances(campaign.goal().objective());
    return DriverColumns.figure(
        "activation",
        Histograms.bars(
            List.of(
                Histograms.series(
                    Message.of("drivers.simulated"),
                    Histograms.of(chances.length, u -> chances[u])),
                Histograms.series(
                    Message.of("drivers.estimate"),
                    Histograms.of(chances.length, joint::activation)))),
        campaign.goal().objective().label());
  }

  public Figure singles() {
    List<Bars.Series> series = new ArrayList<>();
    for (int i = 0; i < Math.min(SINGLES, drivers.length); i++) {
      float[] activation = activations.get(i);
      series.add(
          Histograms.series(
              Message.text(campaign.users().label(drivers[i])),
              Histograms.of(activation.length, user -> activation[user])));
    }
    return DriverColumns.figure("single-activation", Histograms.bars(series));
  }

  public Figure overlap(Progress progress) {
    int count = activations.size();
    double[][] common = new double[count][count];
    Parallel.forEach(
        count,
        a -> {
          progress.checkCancelled();
          for (int b = 0; b <= a; b++) {
            common[a][b] =
                JointActivation.common(campaign.goal(), activations.get(a), activations.get(b));
            common[b][a] = common[a][b];
          }
        });
    int[] shown = Arrays.copyOf(drivers, count);
    Heatmap.Side side =
        new Heatmap.Categories(
            Message.NONE, campaign.users().labels(shown), campaign.users().id().select(shown));
    Doubles cells =
        Doubles.generate(
            count * count,
            cell -> {
              int a = cell / count;
              int b = cell % count;
              return a == b
                  ? Doubles.MISSING
                  : JointActivation.Overlap.SIMPSON.of(common[a][a], common[b][b], common[a][b]);
            });
    Axis colour = Axis.linear(Message.of("drivers.axis.overlap")).between(0, Double.NaN);
    return DriverColumns.figure("overlap", new Heatmap(side, side, colour, cells), count);
  }
}
