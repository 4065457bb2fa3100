package org.ripplescope.analysis.drivers;

import java.util.List;
import java.util.function.ToDoubleBiFunction;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.Method;
import org.ripplescope.analysis.ModelState;
import org.ripplescope.analysis.Sizes;
import org.ripplescope.data.Dataset;
import org.ripplescope.option.Option;
import org.ripplescope.option.Options;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/**
 * A way to choose drivers. All share the reading of the data and the form of the result.
 *
 * @param choosing the bytes that the chooser takes beside the {@link Campaign}
 */
public record DriverMethod(
    String id,
    List<Option<?>> options,
    Chooser chooser,
    ToDoubleBiFunction<Sizes, Options> choosing)
    implements Method<DriverModel> {
  /** The part in which methods differ. */
  public interface Chooser {
    ChosenDrivers choose(
        Campaign campaign, Quota quota, Options options, long seed, Progress progress);
  }

  /** For a chooser that needs less memory than scoring its drivers does. */
  public DriverMethod(String id, List<Option<?>> options, Chooser chooser) {
    this(id, options, chooser, (_, _) -> 0);
  }

  /** Topics, the choice and its scoring come one after another. */
  @Override
  public double memory(Sizes sizes, Options settings) {
    double work = Math.max(choosing.applyAsDouble(sizes, settings), scoringMemory(sizes, settings));
    double campaign = 30 * (sizes.follows() + sizes.interactions()) + 60 * sizes.users();
    return campaign + Math.max(Interest.memory(sizes, settings), work);
  }

  /** A list of users has no default. */
  @Override
  public boolean comparedByDefault() {
    return !options.contains(TypedList.USERS);
  }

  @Override
  public DriverModel fit(Inputs inputs, Options settings, long seed, Progress progress) {
    Dataset ordered = IdOrder.of(inputs.dataset());
    Quota quota = Quota.of(ordered, settings);
    double reading = settings.get(DriverOptions.QUERY).isEmpty() ? 0.1 : 0.6;
    Campaign campaign = Campaign.ofOrdered(ordered, settings, seed, progress.slice(0, reading));
    progress.stage(Message.of("drivers.stage.choosing"));
    ChosenDrivers selection =
        chooser.choose(campaign, quota, settings, seed, progress.slice(reading, 1));
    return DriverModel.of(id, inputs.dataset(), campaign, selection, settings, seed);
  }

  @Override
  public DriverModel restore(ModelState state) {
    return DriverModel.restore(state);
  }

  private static double scoringMemory(Sizes sizes, Options options) {
    double network = 10 * (sizes.follows() + sizes.interactions()) + 40 * sizes.users();
    double stepsInBatchOfWorlds = 140 * sizes.users() * sizes.threads();
    double reaches =
        3.0 * options.get(DriverOptions.K) * options.get(DriverOptions.WORLDS).orElse(0);
    return network + stepsInBatchOfWorlds + reaches;
  }
}
