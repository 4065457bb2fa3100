package org.ripplescope.synthetic;

import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Interactions;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Posts;
import org.ripplescope.option.Option;
import org.ripplescope.option.Options;

/** The faults of a real crawl, which hide the truth from a method without changing it. */
final class Difficulty {
  static final Option<Double> MISSING = Option.real("generate.option.missing", 0, 0, 0.9);
  static final Option<Double> NOISE = Option.real("generate.option.noise", 0, 0, 1);

  private Difficulty() {}

  static Dataset apply(Dataset data, Options options, UniformRandomProvider random) {
    double missing = options.get(MISSING);
    double noise = options.get(NOISE);
    UnaryOperator<Ints> miscredited =
        users ->
            Ints.generate(
                users.size(),
                row ->
                    random.nextDouble() < noise
                        ? random.nextInt(data.users().size())
                        : users.get(row));
    Interactions seen =
        data.interactions()
            .select(
                IntStream.range(0, data.interactions().size())
                    .filter(_ -> random.nextDouble() >= missing)
                    .toArray());
    Posts posts = data.posts();
    return data.withPosts(posts.with(miscredited.apply(posts.user()), posts.extras()))
        .withInteractions(seen.withUsers(miscredited.apply(seen.user()), seen.parentUser()));
  }
}
