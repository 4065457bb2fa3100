package org.ripplescope.study.simulation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.ripplescope.analysis.drivers.Campaign;
import org.ripplescope.data.Doubles;
import org.ripplescope.evaluation.Means;
import org.ripplescope.math.Sorted;
import org.ripplescope.report.Answer;
import org.ripplescope.report.Axis;
import org.ripplescope.report.Chart;
import org.ripplescope.report.Column;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Headline;
import org.ripplescope.report.Interval;
import org.ripplescope.report.Item;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.report.TableBuilder;
import org.ripplescope.spread.Contagion;
import org.ripplescope.spread.Outcomes;
import org.ripplescope.spread.Scenario;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/** What a run of the study shows. */
record SimulationReport(Campaign campaign, Scenario scenario, Outcomes outcomes) {
  private static final String COLUMNS = "simulation.column";
  private static final int BINS = 40;

  /** A larger network would take longer to lay out than to simulate. */
  private static final int MOST_DRAWN = 2000;

  Report spread(long seed, Progress progress) {
    List<Item> items = new ArrayList<>(List.of(curve(), curveFigure()));
    if (scenario.users() <= MOST_DRAWN) {
      SandboxNetwork network =
          SandboxNetwork.of(
              campaign.users(), campaign.channels().followees(), false, seed, progress);
      items.add(new SpreadDrawing(network, Picks.of(scenario), scenario.model()).chances(outcomes));
    }
    if (outcomes.runs() > 1) {
      items.add(sizes());
    }
    items.addAll(List.of(reached(), users("seeds", scenario.seeds())));
    List<Report.Fact> facts = new ArrayList<>();
    Contagion model = scenario.model();
    facts.add(new Report.Fact(SimulationOptions.MODEL.label(), model.label(), model.help()));
    if (model != Contagion.THRESHOLD) {
      Report.Fact chances = campaign.probabilities();
      facts.add(
          new Report.Fact(SimulationOptions.INFECTION.label(), chances.value(), chances.help()));
    }
    if (model.epidemic()) {
      int peak = Sorted.best(outcomes.active().mean());
      facts.add(
          Report.Fact.of(
              "simulation.peak",
              Message.of("simulation.peak.value", number(outcomes.active().at(peak)), peak)));
    }
    return new Report(answer(), facts, List.of(), items);
  }

  Report containment(int[] chosen, int k, List<Advisor.Removal> removals) {
    Advisor.Removal own = removals.getFirst();
    Advisor.Removal degree = removals.get(1);
    double saved = degree.mean().value() - own.mean().value();
    Interval gain =
        outcomes.runs() == 1 ? certain(saved) : Means.difference(degree.reached(), own.reached());
    Headline headline =
        new Headline(
            Message.of("simulation.contained"),
            Message.of("simulation.contained.help"),
            Headline.Unit.NUMBER,
            own.mean(),
            degree.rule().label(),
            degree.mean().value(),
            Headline.Verdict.of(gain),
            cases());
    Table table =
        Table.over(COLUMNS, removals)
            .phrase("rule", Column.Role.LABEL, removal -> removal.rule().label())
            .estimate("reached", Column.Role.COUNT, Advisor.Removal::mean)
            .build("containment", "simulation.table.containment", k);
    Message finding =
        Message.of(
            "simulation.answer.contained",
            chosen.length,
            number(outcomes.size().value()),
            number(own.mean().value()));
    return Report.of(Answer.of(finding, List.of(headline)))
        .and(users("removals", chosen), table, SpreadCharts.containment(removals, k));
  }

  private Answer answer() {
    double[] sizes = Arrays.stream(outcomes.sizes()).asDoubleStream().toArray();
    Interval size = outcomes.runs() == 1 ? certain(sizes[0]) : Means.of(sizes);
    int last = outcomes.lastStep();
    int seeds = scenario.seeds().length;
    Message finding =
        outcomes.runs() == 1
            ? Message.of("simulation.answer.one", seeds, size.value(), scenario.users(), last)
            : Message.of(
                "simulation.answer",
                seeds,
                number(size.value()),
                scenario.users(),
                outcomes.reached().low()[last],
                outcomes.reached().high()[last]);
    List<Message> doubts = new ArrayList<>();
    if (outcomes.cutShort() && scenario.model() != Contagion.SIS) {
      doubts.add(Message.of("simulation.doubt.steps", scenario.steps()));
    }
    if (outcomes.runs() < 30 && scenario.model() != Contagion.THRESHOLD) {
      doubts.add(Message.of("simulation.doubt.runs"));
    }
    Headline headline =
        new Headline(
            Message.of("simulation.reached"),
            Message.of("simulation.reached.help"),
            Headline.Unit.NUMBER,
            size.within(seeds, scenario.users()),
            Message.of("simulation.baseline"),
            seeds,
            Headline.Verdict.UNRANKED,
            cases());
    return new Answer(doubts, finding, List.of(headline));
  }

  /** The value of a single run is certain only where chance plays no part. */
  private Interval certain(double value) {
    return Interval.around(value, scenario.model() == Contagion.THRESHOLD ? 0 : Double.NaN);
  }

  private Message cases() {
    return scenario.model() == Contagion.THRESHOLD
        ? Message.of("simulation.cases.exact")
        : Message.of("simulation.cases", outcomes.runs(), outcomes.lastStep());
  }

  private static Message number(double value) {
    return Headline.Unit.NUMBER.say(value);
  }

  private Table curve() {
    Outcomes.Curve reached = outcomes.reached();
    return Table.over(COLUMNS, outcomes.lastStep() + 1)
        .count("step", step -> step)
        .count("reached", reached::at)
        .count("reached_p05", step -> reached.low()[step])
        .count("reached_p95", step -> reached.high()[step])
        .count("infected", outcomes.active()::at)
        .onlyIf(scenario.model().epidemic())
        .build("curve", "simulation.table.curve");
  }

  private Figure curveFigure() {
    int last = outcomes.lastStep();
    List<Chart.Series> series = new ArrayList<>();
    series.add(SpreadCharts.band(Message.of("simulation.reached"), outcomes.reached(), last));
    if (scenario.model().epidemic()) {
      series.add(SpreadCharts.band(Message.of("simulation.infected"), outcomes.active(), last));
    }
    String axis = series.size() > 1 ? "simulation.axis.users" : "simulation.reached";
    return Figure.of("growth", "simulation.figure.growth", SpreadCharts.overSteps(axis, series));
  }

  private Figure sizes() {
    IntSummaryStatistics range = Arrays.stream(outcomes.sizes()).summaryStatistics();
    int span = range.getMax() - range.getMin() + 1;
    int width = Math.ceilDiv(span, BINS);
    double[] counts = new double[Math.ceilDiv(span, width) + 1];
    Arrays.stream(outcomes.sizes()).forEach(size -> counts[(size - range.getMin()) / width]++);
    counts[counts.length - 1] = Double.NaN;
    Message runs = SimulationOptions.RUNS.label();
    Doubles edges = Doubles.generate(counts.length, bin -> range.getMin() + bin * width - 0.5);
    return Figure.of(
        "sizes",
        "simulation.figure.sizes",
        new Chart(
            Axis.linear("simulation.reached"),
            Axis.linear(runs),
            List.of(Chart.Series.of(runs, Chart.Mark.COLUMNS, edges, Doubles.of(counts)))));
  }

  private Table reached() {
    double[] chances = outcomes.chances();
    int[] rows =
        Sorted.descending(
            IntStream.range(0, chances.length).filter(user -> chances[user] > 0),
            user -> chances[user]);
    return about(rows)
        .share("chance", user -> chances[user])
        .build("users", "simulation.table.users");
  }

  private Table users(String name, int[] rows) {
    return about(rows)
        .count("followers", scenario.network().relays()::degree)
        .build(name, "simulation.table." + name);
  }

  private TableBuilder<Integer> about(int[] rows) {
    return Table.over(COLUMNS, rows)
        .user("user", campaign.users(), user -> user)
        .names(campaign.users());
  }
}
