package org.ripplescope.synthetic;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.ripplescope.data.Clock;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Extras;
import org.ripplescope.data.Follows;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Posts;
import org.ripplescope.data.Reference;
import org.ripplescope.data.Texts;
import org.ripplescope.data.Users;
import org.ripplescope.graph.Graph;

/**
 * The further columns in which a dataset carries its truth. A method reads a further column only
 * when an option names it, and the columns stay with their rows through filters, splits and files.
 */
final class Truth {
  /** Of users; the name may go on with an underscore and a sentiment. */
  static final String INFLUENCE = "true_influence";

  static final String SUSCEPTIBILITY = "true_susceptibility";

  /** Of users: words for the topic that they lead on. */
  static final String LEADS_ON = "true_leads_on";

  /** Of follows: the chance that the follower reposts the followee. */
  static final String PROBABILITY = "true_probability";

  /** Of users and of posts. */
  static final String TOPIC = "true_topic";

  /** Of the first network's users: the id of their account in the second. */
  static final String MATCH = "true_match";

  private Truth() {}

  static Dataset ofUsers(Dataset data, String name, IntFunction<String> cell) {
    Users users = data.users();
    return new Dataset(
        new Users(users.id(), users.name(), plus(users.extras(), name, users.size(), cell)),
        data.posts(),
        data.interactions(),
        data.follows(),
        data.tokens(),
        data.clock());
  }

  static Dataset ofPosts(Dataset data, String name, IntFunction<String> cell) {
    Posts posts = data.posts();
    return data.withPosts(posts.with(posts.user(), plus(posts.extras(), name, posts.size(), cell)));
  }

  /** The dataset with the edges of {@code truth} as its follows, and their weights as the truth. */
  static Dataset ofFollows(Dataset data, Graph truth) {
    Follows follows =
        new Follows(
            Ints.of(truth.sources()),
            Ints.of(truth.targets()),
            Doubles.missing(truth.edges()),
            plus(Extras.NONE, PROBABILITY, truth.edges(), edge -> cell(truth.weight(edge))),
            Ints.of(),
            Doubles.of());
    return new Dataset(
        data.users(), data.posts(), data.interactions(), follows, data.tokens(), data.clock());
  }

  /** Adds a user column that holds, for each user whom the tables name, their cell in another. */
  static Dataset lookedUp(
      Dataset data, String name, String key, String value, Reference... tables) {
    Map<String, String> cells = new HashMap<>();
    for (Reference table : tables) {
      Texts keys = table.table().find(key).orElseThrow();
      Texts values = table.table().find(value).orElseThrow();
      IntStream.range(0, table.size()).forEach(row -> cells.put(keys.get(row), values.get(row)));
    }
    return ofUsers(data, name, user -> cells.getOrDefault(data.users().id().get(user), ""));
  }

  static String cell(double value) {
    return Clock.RELATIVE.format(Math.rint(value * 1e4) / 1e4);
  }

  private static Extras plus(Extras extras, String name, int rows, IntFunction<String> cell) {
    Map<String, Texts> columns = new LinkedHashMap<>(extras.columns());
    columns.put(name, Texts.generate(rows, cell));
    return new Extras(columns);
  }
}
