package org.ripplescope.study.simulation;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.drivers.Campaign;
import org.ripplescope.data.Dataset;
import org.ripplescope.option.Option;
import org.ripplescope.option.Options;
import org.ripplescope.report.Report;
import org.ripplescope.spread.Outcomes;
import org.ripplescope.spread.Scenario;
import org.ripplescope.spread.ScenarioRunner;
import org.ripplescope.study.Study;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/** How far does it spread from these users? */
public final class SimulationStudy implements Study {
  public static final String ID = "simulation";

  @Override
  public String id() {
    return ID;
  }

  @Override
  public List<Option<?>> options() {
    return SimulationOptions.ALL;
  }

  @Override
  public Optional<Message> lack(Dataset data) {
    return Campaign.lack(data);
  }

  @Override
  public List<String> highlights() {
    return List.of("containment-chart", "growth", "network", "removals", "curve");
  }

  @Override
  public Report run(Inputs inputs, Options options, long seed, Progress progress) {
    Campaign campaign = SimulationOptions.campaign(inputs.dataset(), options, seed, progress);
    Scenario scenario = SimulationOptions.scenario(campaign, options);
    List<Message> notes = new ArrayList<>();
    if (scenario.seeds().length == 0) {
      progress.stage(Message.of("simulation.stage.seeds"));
      SubsetSearch.Found found =
          new Advisor(scenario, seed)
              .seeds(options.get(SimulationOptions.K), progress.slice(0, 0.3));
      scenario = scenario.seeded(found.chosen());
      notes.add(
          Message.of(found.proven() ? "simulation.note.best-seeds" : "simulation.note.seeds"));
    }
    if (!campaign.followsKnown()) {
      notes.add(Message.of("simulation.note.no-follows"));
    }
    progress.stage(Message.of("simulation.stage.runs"));
    int runs = options.get(SimulationOptions.RUNS);
    int contain = options.get(SimulationOptions.CONTAIN);
    double share = contain > 0 ? 0.5 : 1;
    Outcomes outcomes = new ScenarioRunner(scenario, seed).runs(runs, progress.slice(0.3, share));
    SimulationReport report = new SimulationReport(campaign, scenario, outcomes);
    Report whole = report.spread(seed, progress).and(Report.ofNotes(notes));
    if (contain == 0) {
      return whole;
    }
    progress.stage(Message.of("simulation.stage.removals"));
    Advisor advisor = new Advisor(scenario, seed);
    int[] chosen = advisor.removals(contain, progress.slice(share, 1)).chosen();
    Report containment =
        report.containment(chosen, contain, advisor.compare(chosen, contain, runs, progress));
    return Report.of(containment.answer()).and(whole).and(containment);
  }
}
