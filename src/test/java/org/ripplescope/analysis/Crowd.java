package org.ripplescope.analysis;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.ripplescope.analysis.alignment.AnchorTable;
import org.ripplescope.data.Clock;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Extras;
import org.ripplescope.data.Follows;
import org.ripplescope.data.Interactions;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Posts;
import org.ripplescope.data.Texts;
import org.ripplescope.data.Tokens;
import org.ripplescope.data.Users;
import org.ripplescope.graph.Graph;
import org.ripplescope.math.Streams;
import org.ripplescope.study.Analysis;

/**
 * Random rows in any proportions, which every analysis accepts. Low-numbered users, posts and words
 * are the popular ones, and half the reposts name their parent.
 */
public record Crowd(int users, int posts, int reposts, int follows, int wordsInPost) {
  private static final int VOCABULARY = 30_000;

  public Dataset dataset(long seed) {
    UniformRandomProvider random = Streams.of(seed);
    Ints authors = Ints.generate(posts, _ -> popular(users, random));
    Doubles posted = Doubles.generate(posts, _ -> 1.6e9 + random.nextInt(10_000_000));
    Ints post = Ints.generate(reposts, _ -> popular(posts, random));
    Graph graph =
        Graph.of(
            users,
            random.ints(follows, 0, users).toArray(),
            IntStream.generate(() -> popular(users, random)).limit(follows).toArray());
    return new Dataset(
        Users.of(Texts.generate(users, user -> Integer.toString(1_000_000_000 + user))),
        new Posts(
            posts,
            Texts.generate(posts, row -> "p" + row),
            authors,
            posted,
            Texts.generate(posts, _ -> text(random)),
            Ints.generate(posts, _ -> 2 * random.nextInt(2)),
            Texts.missing(posts),
            Ints.missing(posts),
            Extras.NONE),
        Interactions.reposts(
            Ints.generate(reposts, _ -> popular(users, random)),
            post,
            Ints.generate(reposts, i -> i % 2 == 0 ? authors.get(post.get(i)) : Ints.MISSING),
            Doubles.generate(reposts, i -> posted.get(post.get(i)) + random.nextInt(100_000))),
        Follows.of(Ints.of(graph.sources()), Ints.of(graph.targets())),
        Tokens.NONE,
        Clock.UTC);
  }

  /** For two networks, two draws in which every fifth account is an anchor. */
  public Inputs inputs(Analysis<?> analysis) {
    if (analysis.datasetCount() == 1) {
      return Inputs.of(dataset(1));
    }
    Dataset first = dataset(1);
    Texts anchored = Texts.generate(users / 5, i -> first.users().id().get(5 * i));
    return new Inputs(
        List.of(first, dataset(2)),
        Map.of(AnchorTable.NAME.name(), AnchorTable.of(anchored, anchored).reference()),
        Ints.of());
  }

  private String text(UniformRandomProvider random) {
    return IntStream.range(0, wordsInPost)
        .mapToObj(_ -> "word" + (int) Math.pow(VOCABULARY, random.nextDouble()))
        .collect(Collectors.joining(" "));
  }

  private static int popular(int count, UniformRandomProvider random) {
    return (int) (count * Math.pow(random.nextDouble(), 2));
  }
}
