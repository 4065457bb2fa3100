package org.ripplescope.analysis.drivers.views;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import org.ripplescope.analysis.drivers.Campaign;
import org.ripplescope.analysis.drivers.DriverOptions;
import org.ripplescope.analysis.drivers.Interest;
import org.ripplescope.analysis.drivers.Quota;
import org.ripplescope.analysis.drivers.Reposts;
import org.ripplescope.analysis.drivers.paper.BayesianNetwork;
import org.ripplescope.analysis.drivers.paper.JointActivation;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Users;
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
import org.ripplescope.report.TableBuilder;
import org.ripplescope.spread.Reach;
import org.ripplescope.spread.SimulatedMean;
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
        Report.Fact.of(
            "drivers.estimate", Column.Numbers.quantity(estimate()), campaign.goal().label());
    return new Report(
        DriverAnswer.of(campaign, drivers, reach, quota, options, seed, progress),
        List.of(estimate, campaign.probabilities()),
        campaign.notes(),
        List.of(table()));
  }

  public Table table() {
    List<Reach.Step> steps = reach.steps();
    TableBuilder<Integer> table =
        gainTable(campaign.users(), drivers, reach).measure("estimate", estimates::getDouble);
    mean(table, "exposed", i -> steps.get(i).exposed());
    mean(table, "reposters", i -> steps.get(i).reposters());
    table
        .count("followers", i -> campaign.channels().followers().degree(drivers[i]))
        .share("interest", i -> campaign.interestOf(drivers[i]))
        .onlyIf(campaign.interest() != null);
    addEvidence(table);
    return table.build("drivers", "drivers.table.drivers", campaign.goal().label(), reach.worlds());
  }

  /** The drivers by their places, with what each adds and the reach so far. */
  static TableBuilder<Integer> gainTable(Users users, int[] drivers, Reach reach) {
    TableBuilder<Integer> table =
        Table.over("drivers.column", drivers.length)
            .ranks()
            .user("user", users, i -> drivers[i])
            .names(users);
    mean(table, "gain", i -> reach.steps().get(i).gain());
    mean(table, "reach", i -> reach.steps().get(i).reach());
    return table;
  }

  private static void mean(
      TableBuilder<Integer> table, String name, IntFunction<SimulatedMean> mean) {
    table
        .measure(name, i -> mean.apply(i).value())
        .measure(name + "_se", i -> mean.apply(i).error())
        .help("drivers.column.se");
  }

  /** The plain counts against which a reader can judge a choice, as far as the data has them. */
  private void addEvidence(TableBuilder<Integer> table) {
    Interest topic = campaign.topic();
    if (topic != null) {
      double[] interested = campaign.audiences(campaign::interestOf);
      table.count("interested_followers", i -> interested[drivers[i]]);
      Interest.Matches matches = topic.matches();
      if (matches != null) {
        table.count("topic_posts", i -> matches.byUser()[drivers[i]]);
      }
    }
    Reposts reposts = campaign.reposts();
    if (reposts.counts().edges() > 0) {
      if (reposts.totalsKnown()) {
        table.count("times_posted", i -> reposts.posts()[drivers[i]]);
      }
      double[] received = reposts.received();
      table.count("times_reposted", i -> received[drivers[i]]);
    }
  }

  Figure gains() {
    int[] shown = Sorted.first(MOST_BARS, drivers);
    Bars.Series series =
        new Bars.Series(
            Message.NONE,
            Doubles.generate(shown.length, i -> reach.steps().get(i).gain().value()),
            Doubles.generate(shown.length, i -> reach.steps().get(i).gain().error()));
    return Figure.of(
        "gains",
        "drivers.figure.gains",
        Bars.of(
            campaign.users(),
            shown,
            Axis.linear("drivers.axis.gain", campaign.goal().label()),
            List.of(series)),
        shown.length);
  }

  public Figure curve() {
    Doubles k = Doubles.generate(drivers.length, i -> i + 1);
    List<Reach.Step> steps = reach.steps();
    return Figure.of(
        "reach-by-k",
        "drivers.figure.reach-by-k",
        new Chart(
            Axis.linear("drivers.axis.k"),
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
    return Figure.of(
        "activation",
        "drivers.figure.activation",
        Histograms.bars(
            List.of(
                Bars.Series.of(
                    Message.of("drivers.simulated"),
                    Histograms.of(chances.length, u -> chances[u])),
                Bars.Series.of(
                    Message.of("drivers.estimate"),
                    Histograms.of(chances.length, joint::activation)))),
        campaign.goal().objective().label());
  }

  public Figure singles() {
    List<Bars.Series> series = new ArrayList<>();
    for (int i = 0; i < Math.min(SINGLES, drivers.length); i++) {
      float[] activation = activations.get(i);
      series.add(
          Bars.Series.of(
              Message.text(campaign.users().label(drivers[i])),
              Histograms.of(activation.length, user -> activation[user])));
    }
    return Figure.of(
        "single-activation", "drivers.figure.single-activation", Histograms.bars(series));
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
    Heatmap.Side side = Heatmap.Categories.of(Message.NONE, campaign.users(), shown);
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
    Axis colour = Axis.linear("drivers.axis.overlap").between(0, Double.NaN);
    return Figure.of(
        "overlap", "drivers.figure.overlap", new Heatmap(side, side, colour, cells), count);
  }
}
