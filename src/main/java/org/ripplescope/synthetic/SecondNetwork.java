package org.ripplescope.synthetic;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.ArraySampler;
import org.ripplescope.analysis.alignment.AnchorTable;
import org.ripplescope.data.Clock;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Follows;
import org.ripplescope.data.Interactions;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Posts;
import org.ripplescope.data.Reference;
import org.ripplescope.data.Texts;
import org.ripplescope.data.Tokens;
import org.ripplescope.data.Users;
import org.ripplescope.graph.Graph;
import org.ripplescope.math.Streams;

/**
 * A second network of part of a {@link SimulatedCommunity}, and of some strangers. It shows some of
 * the members' ties and has others of its own; some members keep their handle.
 */
final class SecondNetwork {
  private static final double STRANGERS = 0.1;
  private static final double SAME_TIES = 0.7;
  private static final double SAME_HANDLE = 0.3;
  private static final int OWN_TIES = 1;
  private static final int POSTS_EACH = 2;

  private final Graph follows;
  private final UniformRandomProvider random;

  /** The person behind each account; the numbers past the community's users are strangers. */
  private final int[] people;

  SecondNetwork(SimulatedCommunity community, double overlap, long seed) {
    follows = community.follows();
    random = Streams.of(seed, 2);
    int users = follows.nodes();
    int[] members = ArraySampler.shuffle(random, IntStream.range(0, users).toArray());
    people =
        ArraySampler.shuffle(
            random,
            IntStream.concat(
                    Arrays.stream(members).limit(Math.round(overlap * users)),
                    IntStream.range(users, (int) (users * (1 + STRANGERS))))
                .toArray());
  }

  /** The microblog with this forum, and the share {@code known} of their true pairs as anchors. */
  Generated joinedTo(Generated microblog, double known) {
    int[] shared =
        ArraySampler.shuffle(
            random,
            IntStream.range(0, people.length).filter(a -> people[a] < follows.nodes()).toArray());
    int cut = (int) Math.round(known * shared.length);
    return microblog.alignedWith(
        dataset(),
        pairs(Arrays.copyOf(shared, cut)),
        pairs(Arrays.copyOfRange(shared, cut, shared.length)));
  }

  private static String id(int account) {
    return "f" + (account + 1);
  }

  private Reference pairs(int[] accounts) {
    return AnchorTable.of(
            Texts.generate(accounts.length, i -> SimulatedCommunity.id(people[accounts[i]])),
            Texts.generate(accounts.length, i -> id(accounts[i])))
        .reference();
  }

  private Dataset dataset() {
    int unusedHandles = 2 * follows.nodes();
    Texts names =
        Texts.generate(
            people.length,
            account ->
                Handles.of(
                    random.nextDouble() < SAME_HANDLE ? people[account] : unusedHandles + account,
                    SimulatedCommunity.english(people[account])));
    int count = POSTS_EACH * people.length;
    Ints authors = Ints.generate(count, _ -> random.nextInt(people.length));
    Posts posts =
        Posts.written(
            Texts.generate(count, post -> "t" + (post + 1)),
            authors,
            Doubles.generate(
                count,
                _ ->
                    Math.rint(
                        SimulatedCommunity.START + random.nextDouble(SimulatedCommunity.SPAN))),
            Texts.generate(count, post -> text(people[authors.get(post)])),
            Texts.missing(count));
    return new Dataset(
        Users.of(Texts.generate(people.length, SecondNetwork::id), names),
        posts,
        Interactions.NONE,
        ties(),
        Tokens.NONE,
        Clock.UTC);
  }

  private String text(int person) {
    return Phrases.post(
        SimulatedCommunity.subject(person), SimulatedCommunity.english(person), random);
  }

  private Follows ties() {
    int[] accountOf = Ints.missing(2 * follows.nodes()).toArray();
    IntStream.range(0, people.length).forEach(account -> accountOf[people[account]] = account);
    IntArrayList from = new IntArrayList();
    IntArrayList to = new IntArrayList();
    for (int account = 0; account < people.length; account++) {
      IntStream kept =
          people[account] < follows.nodes()
              ? follows
                  .successors(people[account])
                  .map(followee -> accountOf[followee])
                  .filter(other -> other != Ints.MISSING && random.nextDouble() < SAME_TIES)
              : random.ints(3, 0, people.length);
      for (int other : IntStream.concat(kept, random.ints(OWN_TIES, 0, people.length)).toArray()) {
        from.add(account);
        to.add(other);
      }
    }
    return Follows.of(Graph.of(people.length, from.toIntArray(), to.toIntArray()));
  }
}
