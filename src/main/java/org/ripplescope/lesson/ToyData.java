package org.ripplescope.lesson;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import org.ripplescope.data.Clock;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Extras;
import org.ripplescope.data.Follows;
import org.ripplescope.data.Interactions;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Kind;
import org.ripplescope.data.Posts;
import org.ripplescope.data.Sentiment;
import org.ripplescope.data.Texts;
import org.ripplescope.data.Tokens;
import org.ripplescope.data.Users;

/** Collects a toy's dataset, row by row. */
final class ToyData {
  private final int users;
  private final List<Post> posts = new ArrayList<>();
  private final List<Act> acts = new ArrayList<>();
  private final IntArrayList followers = new IntArrayList();
  private final IntArrayList followees = new IntArrayList();

  private record Post(int author, double time, String text) {}

  private record Act(int user, int post, int parent, double time, Kind kind, int tone) {}

  ToyData(int users) {
    this.users = users;
  }

  static String postId(int post) {
    return "p" + post;
  }

  /** Returns the post's row. */
  int post(int author, double time, String text) {
    posts.add(new Post(author, time, text));
    return posts.size() - 1;
  }

  void repost(int user, int post, int parent, double time) {
    acts.add(new Act(user, post, parent, time, Kind.REPOST, Ints.MISSING));
  }

  void comment(int user, int post, Sentiment tone) {
    acts.add(new Act(user, post, Ints.MISSING, posts.get(post).time, Kind.COMMENT, tone.ordinal()));
  }

  void follow(int follower, int followee) {
    followers.add(follower);
    followees.add(followee);
  }

  Dataset build() {
    int count = posts.size();
    int rows = acts.size();
    return new Dataset(
        Users.of(ToyUsers.ids(users)),
        new Posts(
            count,
            Texts.generate(count, ToyData::postId),
            ints(posts, Post::author),
            Doubles.generate(count, p -> posts.get(p).time),
            Texts.generate(count, p -> posts.get(p).text),
            Ints.missing(count),
            Texts.missing(count),
            Ints.missing(count),
            Extras.NONE),
        new Interactions(
            Texts.missing(rows),
            ints(acts, Act::user),
            ints(acts, Act::post),
            ints(acts, Act::parent),
            Doubles.generate(rows, row -> acts.get(row).time),
            ints(acts, act -> act.kind.ordinal()),
            Doubles.missing(rows),
            Texts.missing(rows),
            ints(acts, Act::tone),
            Extras.NONE),
        Follows.of(Ints.of(followers.toIntArray()), Ints.of(followees.toIntArray())),
        Tokens.NONE,
        Clock.RELATIVE);
  }

  static <T> Ints ints(List<T> rows, ToIntFunction<T> value) {
    return Ints.of(rows.stream().mapToInt(value).toArray());
  }
}
