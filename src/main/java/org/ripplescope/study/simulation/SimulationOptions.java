package org.ripplescope.study.simulation;

import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import org.ripplescope.analysis.NumberColumn;
import org.ripplescope.analysis.drivers.Campaign;
import org.ripplescope.analysis.drivers.DriverOptions;
import org.ripplescope.analysis.drivers.UserList;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Texts;
import org.ripplescope.data.Users;
import org.ripplescope.option.Domain;
import org.ripplescope.option.Option;
import org.ripplescope.option.Options;
import org.ripplescope.spread.Contagion;
import org.ripplescope.spread.Scenario;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/** The options of the study, and the scenario that they describe. */
final class SimulationOptions {
  private static final double USUAL_INFECTION = 0.1;

  static final Option<Contagion> MODEL =
      Option.choice("simulation.option.model", Contagion.INDEPENDENT_CASCADE);
  static final Option<String> SEEDS = Option.users("simulation.option.seeds");
  static final Option<Integer> K =
      Option.whole("simulation.option.k", 5, 1, DriverOptions.MOST_DRIVERS);
  static final Option<String> REMOVED = Option.users("simulation.option.removed");
  static final Option<Integer> CONTAIN = Option.whole("simulation.option.contain", 0, 0, 1000);
  static final Option<Double> THRESHOLD = Option.real("simulation.option.threshold", 0.5, 0, 1);
  static final Option<Optional<Double>> INFECTION =
      Option.auto("simulation.option.infection", new Domain.Real(0, 1));
  static final Option<Double> RECOVERY = Option.real("simulation.option.recovery", 0.5, 0, 1);
  static final Option<Integer> RUNS = Option.whole("simulation.option.runs", 1000, 1, 1_000_000);
  static final Option<String> THRESHOLDS =
      Option.text("simulation.option.thresholds", "").asAdvanced();
  static final Option<String> PROBABILITY =
      Option.text("simulation.option.probability", "auto").asAdvanced();
  static final Option<Optional<Integer>> STEPS =
      Option.auto("simulation.option.steps", new Domain.Whole(1, Scenario.MOST_STEPS)).asAdvanced();

  static final List<Option<?>> ALL =
      List.of(
          MODEL,
          SEEDS,
          K,
          REMOVED,
          CONTAIN,
          THRESHOLD,
          INFECTION,
          RECOVERY,
          RUNS,
          THRESHOLDS,
          PROBABILITY,
          STEPS);

  private SimulationOptions() {}

  /** The network with its chances, read as drivers read it. */
  static Campaign campaign(Dataset data, Options options, long seed, Progress progress) {
    Contagion model = options.get(MODEL);
    String rule = options.get(PROBABILITY);
    boolean open = rule.isEmpty() || rule.equalsIgnoreCase("auto");
    Optional<Double> infection = options.get(INFECTION);
    if (model == Contagion.THRESHOLD) {
      rule = "1";
    } else if (infection.isPresent() && !open) {
      throw InputException.of("simulation.error.both");
    } else if (infection.isPresent() || (open && model.epidemic())) {
      rule = Double.toString(infection.orElse(USUAL_INFECTION));
    }
    return Campaign.of(
        data, Options.DEFAULTS.with(DriverOptions.PROBABILITY, rule), seed, progress);
  }

  /** Its seeds are the listed ones, which may be none. */
  static Scenario scenario(Campaign campaign, Options options) {
    Users users = campaign.users();
    Scenario scenario =
        Scenario.of(options.get(MODEL), campaign.channels().sources())
            .withThresholds(thresholds(users, options))
            .recovering(options.get(RECOVERY))
            .seeded(UserList.parse(options.get(SEEDS), users))
            .without(UserList.parse(options.get(REMOVED), users));
    for (int user : scenario.seeds()) {
      if (scenario.removed().get(user)) {
        throw InputException.of("simulation.error.removed-seed", users.label(user));
      }
    }
    if (scenario.removed().cardinality() == users.size()) {
      throw InputException.of("simulation.error.nobody");
    }
    return scenario.lasting(options.get(STEPS).orElse(scenario.steps()));
  }

  private static IntToDoubleFunction thresholds(Users users, Options options) {
    double usual = options.get(THRESHOLD);
    String column = options.get(THRESHOLDS);
    if (column.isEmpty()) {
      return _ -> usual;
    }
    Texts cells =
        users
            .extras()
            .find(column)
            .orElseThrow(() -> InputException.of("simulation.error.column", column));
    IntFunction<Message> complaint =
        user ->
            Message.of("simulation.error.threshold", column, users.label(user), cells.get(user));
    Doubles own = NumberColumn.of(cells, complaint);
    for (int user = 0; user < own.size(); user++) {
      if (own.get(user) > 1) {
        throw new InputException(complaint.apply(user));
      }
    }
    return user -> own.has(user) ? own.get(user) : usual;
  }
}
