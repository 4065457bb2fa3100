package org.ripplescope.analysis.recommend;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ripplescope.data.Clock;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Follows;
import org.ripplescope.data.Interactions;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Posts;
import org.ripplescope.data.Texts;
import org.ripplescope.data.Tokens;
import org.ripplescope.data.Users;

class NewPostsTest {
  private static final int USERS = 60;
  private static final int ADOPTED = 120;
  private static final int POSTS = 165;
  private static final int ADOPTERS = 6;
  private static final int TOPICS = 3;

  /** Post p appears at time p, and users of its topic adopt it soon after. */
  private static Dataset steadyStream(int seed) {
    Random random = new Random(seed);
    int rows = ADOPTED * ADOPTERS;
    return new Dataset(
        Users.of(Texts.generate(USERS, u -> "u" + u)),
        Posts.of(
            Texts.generate(POSTS, p -> "p" + p),
            Ints.generate(POSTS, p -> p % (2 * TOPICS)),
            Doubles.generate(POSTS, p -> p),
            Ints.missing(POSTS)),
        Interactions.reposts(
            Ints.generate(
                rows, row -> random.nextInt(USERS / TOPICS) * TOPICS + row / ADOPTERS % TOPICS),
            Ints.generate(rows, row -> row / ADOPTERS),
            Ints.missing(rows),
            Doubles.generate(rows, row -> Math.floorDiv(row, ADOPTERS) + random.nextDouble(22))),
        Follows.of(Ints.of(), Ints.of()),
        Tokens.NONE,
        Clock.RELATIVE);
  }

  /** In validation all new posts are almost equally fresh, which must not decide the list. */
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4})
  void newPostsAreOfferedWhereUsersAdoptLittleElse(int seed) {
    Map<String, Double> scores = Tiny.scores(Tiny.fit("blend", steadyStream(seed)), "u30");
    assertThat(scores.keySet().stream().limit(10))
        .anyMatch(post -> Integer.parseInt(post.substring(1)) >= ADOPTED);
  }
}
