package org.ripplescope.synthetic;

import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.ripplescope.math.Streams;
import org.ripplescope.option.Option;
import org.ripplescope.option.Options;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;
import org.ripplescope.task.Progress;

/**
 * A way to make data with a known truth. One that serves a single analysis has that analysis's id.
 */
public record Generator(String id, List<Option<?>> sizes, Generator.Recipe recipe) {
  /** The id of the generator that serves every analysis. */
  public static final String COMMUNITY = "community";

  /** The id of the generator that serves the studies of an event. */
  public static final String EVENT = "event";

  /** Runs a simulator. */
  public interface Recipe {
    Generated make(Options options, long seed, Progress progress);
  }

  public Message title() {
    return Message.of("generate.kind." + id);
  }

  /** What is planted, and how its recovery is scored. */
  public Message summary() {
    return Message.of("generate.kind." + id + ".help");
  }

  /** Whether it makes ties alone, with no activity to make difficult and no truth to recover. */
  public boolean networkOnly() {
    return Names.find(NetworkKind.class, id).isPresent();
  }

  /** Its sizes, then the difficulty. */
  public List<Option<?>> options() {
    if (networkOnly()) {
      return sizes;
    }
    return Stream.<Option<?>>concat(sizes.stream(), Stream.of(Difficulty.MISSING, Difficulty.NOISE))
        .toList();
  }

  /** The same options and seed give the same data. */
  public Generated make(Options options, long seed, Progress progress) {
    Generated clean = recipe.make(options, seed, progress);
    progress.update(1);
    UniformRandomProvider random = Streams.of(seed, -1);
    return clean.map(data -> Difficulty.apply(data, options, random));
  }
}
