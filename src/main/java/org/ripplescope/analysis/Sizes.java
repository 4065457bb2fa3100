package org.ripplescope.analysis;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.ripplescope.data.Cascades;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Ints;
import org.ripplescope.task.Parallel;

/**
 * How large the inputs of a method are; those of two datasets are added up. The counts are doubles
 * so that no product of them overflows.
 *
 * @param words about how many the texts of the posts have
 * @param commentWords the same for the interactions
 * @param activeUsers the users who have an interaction with a post
 * @param activePosts the posts that have one
 * @param meetings the pairs of events on one post
 * @param parentless the interactions with a post that name no parent
 * @param classes how many sentiments the posts have, none counting as one
 * @param timed whether every dataset has some time
 * @param threads that a parallel loop may use, each with its own working space
 */
public record Sizes(
    double users,
    double posts,
    double interactions,
    double follows,
    double tokens,
    double words,
    double commentWords,
    double activeUsers,
    double activePosts,
    double meetings,
    double parentless,
    int classes,
    boolean timed,
    int threads) {
  /** Of UTF-8, with the space or the punctuation; much the same in English and in Chinese. */
  private static final double BYTES_IN_WORD = 7;

  /** Takes a few passes over the interactions. */
  public static Sizes of(Inputs inputs) {
    List<Dataset> all = inputs.datasets();
    return new Sizes(
        sum(all, data -> data.users().size()),
        sum(all, data -> data.posts().size()),
        sum(all, data -> data.interactions().size()),
        sum(all, data -> data.follows().size()),
        sum(all, data -> data.tokens().size()),
        sum(all, data -> data.posts().text().bytes()) / BYTES_IN_WORD,
        sum(all, data -> data.interactions().text().bytes()) / BYTES_IN_WORD,
        sum(all, data -> counts(data, data.interactions().user(), data.users().size()).count()),
        sum(all, data -> byPost(data).count()),
        sum(all, data -> byPost(data).mapToDouble(count -> count * (count + 1.0) / 2).sum()),
        sum(
            all,
            data ->
                onPosts(data).filter(row -> !data.interactions().parentUser().has(row)).count()),
        Math.max(1, (int) Cascades.sentiments(inputs.dataset()).stream().distinct().count()),
        all.stream().allMatch(Sizes::timed),
        Parallel.threads());
  }

  /** The posts and the interactions. */
  public double events() {
    return posts + interactions;
  }

  /** Whether anything has a text or a token. */
  public boolean described() {
    return words + commentWords + tokens > 0;
  }

  /** About how many different words and tokens there are, by Heaps' law. */
  public double vocabulary() {
    double all = tokens + (words > 0 ? words : commentWords);
    return Math.min(all / 4, 30 * Math.sqrt(all));
  }

  private static boolean timed(Dataset data) {
    return data.posts().time().anyPresent()
        || data.interactions().time().anyPresent()
        || data.follows().time().anyPresent();
  }

  private static double sum(List<Dataset> datasets, ToDoubleFunction<Dataset> size) {
    return datasets.stream().mapToDouble(size).sum();
  }

  private static IntStream byPost(Dataset data) {
    return counts(data, data.interactions().post(), data.posts().size());
  }

  /** How often each value of a column occurs among the interactions with a post, if it does. */
  private static IntStream counts(Dataset data, Ints column, int values) {
    int[] counts = new int[values];
    onPosts(data).forEach(row -> counts[column.get(row)]++);
    return Arrays.stream(counts).filter(count -> count > 0);
  }

  private static IntStream onPosts(Dataset data) {
    return IntStream.range(0, data.interactions().size()).filter(data.interactions().post()::has);
  }
}
