package org.ripplescope.analysis.recommend.views;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Stream;
import org.ripplescope.analysis.UserFinder;
import org.ripplescope.analysis.recommend.Cue;
import org.ripplescope.analysis.recommend.RecommendModel;
import org.ripplescope.analysis.recommend.feed.Feed;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Extras;
import org.ripplescope.data.IdIndex;
import org.ripplescope.data.Interactions;
import org.ripplescope.data.Ints;
import org.ripplescope.math.Sorted;
import org.ripplescope.math.SparseMatrix;
import org.ripplescope.task.InputException;

/** A model together with the dataset whose users it serves, and which names its users and posts. */
public record ServedUsers(
    RecommendModel model,
    Dataset data,
    IdIndex userIndex,
    IdIndex postIndex,
    ItemRanking posts,
    ItemRanking bloggers,
    int unknownPosts) {
  private static final int LABEL_LENGTH = 140;

  public static ServedUsers of(RecommendModel model, Dataset data) {
    IdIndex userIndex = new IdIndex(data.users().id());
    IdIndex postIndex = new IdIndex(data.posts().id());
    Feed feed = model.feed();
    int[] userNumbers = feed.numbers(data.users());
    int[] postNumbers = feed.numbers(data.posts());
    int unknownPosts =
        (int) Arrays.stream(postNumbers).filter(post -> post == Ints.MISSING).count();
    SparseMatrix.Builder read = new SparseMatrix.Builder(userNumbers.length, feed.posts().size());
    Interactions acts = data.interactions();
    mark(read, acts.user(), acts.post(), postNumbers);
    mark(read, acts.parentUser(), acts.post(), postNumbers);
    mark(read, data.posts().user(), Ints.generate(postNumbers.length, row -> row), postNumbers);
    float[] adoptions = feed.adopters().rowSums((_, _, _) -> 1);
    ItemRanking posts =
        new ItemRanking(model.posts(), feed.posts(), userNumbers, read.build(), adoptions);
    SparseMatrix.Builder followed = new SparseMatrix.Builder(userNumbers.length, feed.users());
    mark(followed, data.follows().follower(), data.follows().followee(), userNumbers);
    ItemRanking bloggers =
        new ItemRanking(
            model.bloggers(), feed.bloggers(), userNumbers, followed.build(), feed.followers());
    return new ServedUsers(model, data, userIndex, postIndex, posts, bloggers, unknownPosts);
  }

  private static void mark(SparseMatrix.Builder cells, Ints users, Ints items, int[] numbers) {
    for (int row = 0; row < users.size(); row++) {
      if (users.has(row) && items.has(row) && numbers[items.get(row)] != Ints.MISSING) {
        cells.add(users.get(row), numbers[items.get(row)], 1);
      }
    }
  }

  Feed feed() {
    return model.feed();
  }

  /** The rows of the {@code count} users with the longest histories, the longest first. */
  public int[] mostActive(int count) {
    double[] lengths =
        Arrays.stream(posts.numbers())
            .mapToDouble(user -> user == Ints.MISSING ? 0 : feed().history().length(user))
            .toArray();
    return Sorted.top(lengths, count);
  }

  /** The row of the user with this id or name, whom the model must know. */
  int row(String idOrName) {
    // An id needs no second index, which takes a while to build.
    int row =
        userIndex.find(idOrName) != Ints.MISSING
            ? userIndex.find(idOrName)
            : new UserFinder(data.users()).row(idOrName);
    if (posts.numbers()[row] == Ints.MISSING) {
      throw InputException.of("recommend.user.unknown", idOrName);
    }
    return row;
  }

  /** A user's name, or else their id. */
  Named user(int user) {
    String id = feed().facts().users().get(user);
    return new Named(
        id, userIndex.find(id) == Ints.MISSING ? id : data.users().label(userIndex.find(id)));
  }

  /** The start of a post's text, or else its name or title, or else its id. */
  Named post(int post) {
    String id = feed().facts().posts().get(post);
    int row = postIndex.find(id);
    Extras extras = data.posts().extras();
    String text =
        Stream.of(Optional.of(data.posts().text()), extras.find("name"), extras.find("title"))
            .flatMap(Optional::stream)
            .filter(column -> row != Ints.MISSING && column.has(row))
            .map(column -> column.get(row).strip().replaceAll("\\s+", " "))
            .findFirst()
            .orElse(id);
    return new Named(id, text).shortened(LABEL_LENGTH);
  }

  Optional<Named> author(int post) {
    int author = feed().facts().authors()[post];
    return author == Ints.MISSING ? Optional.empty() : Optional.of(user(author));
  }

  /** What a source of a score stands for. */
  Named source(Cue cue, int source) {
    return switch (cue.source()) {
      case USER -> user(source);
      case POST -> post(source);
      case WORD, NONE -> new Named("", feed().facts().content().vocabulary().get(source));
    };
  }
}
