package org.ripplescope.analysis.drivers;

import java.util.List;
import java.util.Optional;
import org.ripplescope.option.Domain;
import org.ripplescope.option.Option;
import org.ripplescope.spread.Objective;
import org.ripplescope.spread.SpreadModel;

/** The options that all driver methods share. */
public final class DriverOptions {
  /** Who counts once there is a topic. */
  public enum Audience {
    INTERESTED,
    EVERYONE
  }

  public static final int MOST_DRIVERS = 1000;
  public static final Option<Integer> K = Option.whole("drivers.option.k", 20, 1, MOST_DRIVERS);
  public static final Option<Objective> OBJECTIVE =
      Option.choice("drivers.option.objective", Objective.EXPOSURE);
  public static final Option<String> QUERY = Option.text("drivers.option.query", "");
  static final Option<String> INTEREST = Option.text("drivers.option.interest", "");
  public static final Option<String> PROBABILITY =
      Option.text("drivers.option.probability", "auto");
  public static final Option<String> FORCE = Option.users("drivers.option.force");
  public static final Option<String> EXCLUDE = Option.users("drivers.option.exclude");
  static final Option<SpreadModel> MODEL =
      Option.choice("drivers.option.model", SpreadModel.INDEPENDENT_CASCADE).asAdvanced();
  static final Option<Audience> AUDIENCE =
      Option.choice("drivers.option.audience", Audience.INTERESTED).asAdvanced();
  static final Option<Integer> TOPICS =
      Option.whole("drivers.option.topics", 20, 2, 500).asAdvanced();
  public static final Option<Optional<Integer>> WORLDS =
      Option.auto("drivers.option.worlds", new Domain.Whole(64, 1_000_000)).asAdvanced();

  public static final List<Option<?>> ALL =
      List.of(
          K,
          OBJECTIVE,
          QUERY,
          INTEREST,
          PROBABILITY,
          FORCE,
          EXCLUDE,
          MODEL,
          AUDIENCE,
          TOPICS,
          WORLDS);

  private DriverOptions() {}
}
