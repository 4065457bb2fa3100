package org.ripplescope.analysis.cascades;

import java.util.stream.IntStream;
import org.apache.commons.rng.sampling.ArraySampler;
import org.ripplescope.data.Cascades;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Posts;
import org.ripplescope.data.Texts;
import org.ripplescope.math.Streams;
import org.ripplescope.option.Option;
import org.ripplescope.option.Options;
import org.ripplescope.task.InputException;

/** The sentiment that each cascade carries under the shared options. */
public final class CascadeLabels {
  /** What becomes of the posts' labels. */
  public enum Use {
    OWN,
    /** The one-class control. */
    IGNORED,
    /** The control that keeps the classes and their sizes but not their meaning. */
    SHUFFLED
  }

  public static final Option<Use> SENTIMENT = Option.choice("cascades.option.sentiment", Use.OWN);

  /** {@code COLUMN=VALUE}: the posts whose label was known when they appeared. */
  public static final Option<String> KNOWN =
      Option.text("cascades.option.known-labels", "").asAdvanced();

  /** For a method that can have one class or several. */
  public static final Option<Boolean> PER_SENTIMENT =
      Option.flag("cascades.option.per-sentiment", false);

  /** The value of {@link #KNOWN} that vouches for every label. */
  private static final String ALL = "all";

  private CascadeLabels() {}

  /** For each cascade the ordinal of its sentiment, or {@link Ints#MISSING}. */
  public static int[] of(Dataset dataset, Cascades cascades, Options options, long seed) {
    Use use = options.get(SENTIMENT);
    Ints known = known(dataset, options.get(KNOWN));
    int[] labels =
        IntStream.range(0, cascades.count())
            .map(c -> use == Use.IGNORED ? Ints.MISSING : known.get(cascades.post(c)))
            .toArray();
    return use == Use.SHUFFLED ? ArraySampler.shuffle(Streams.of(seed, -1), labels) : labels;
  }

  private static Ints known(Dataset dataset, String rule) {
    Posts posts = dataset.posts();
    Ints sentiments = Cascades.sentiments(dataset);
    if (rule.isEmpty() || rule.equalsIgnoreCase(ALL)) {
      return sentiments;
    }
    String[] parts = rule.split("\\s*=\\s*", 2);
    if (parts.length < 2) {
      throw InputException.of("cascades.labels.unreadable", rule);
    }
    Texts marks =
        posts
            .extras()
            .find(parts[0])
            .orElseThrow(() -> InputException.of("cascades.labels.no-column", parts[0]));
    return Ints.generate(
        posts.size(),
        p -> marks.get(p).equalsIgnoreCase(parts[1]) ? sentiments.get(p) : Ints.MISSING);
  }
}
