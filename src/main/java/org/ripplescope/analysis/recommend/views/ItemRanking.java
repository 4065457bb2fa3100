package org.ripplescope.analysis.recommend.views;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import org.ripplescope.analysis.recommend.Recommender;
import org.ripplescope.analysis.recommend.Suggestions;
import org.ripplescope.analysis.recommend.feed.Catalogue;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Ints;
import org.ripplescope.math.Sorted;
import org.ripplescope.math.SparseMatrix;
import org.ripplescope.task.Progress;

/**
 * Posts or bloggers for the users of a dataset, which may know more than the model does: rows that
 * a split held out, or newer ones. What it shows a user to have already is not offered again.
 *
 * @param numbers the model's number for each user of the dataset, or missing
 * @param taken the dataset's users by the model's items
 * @param popularity of each item, which ranks them for a user whom the model does not know
 */
record ItemRanking(
    Recommender recommender,
    Catalogue catalogue,
    int[] numbers,
    SparseMatrix taken,
    float[] popularity) {

  /** The best {@code top} for each of these rows of the dataset's users. */
  List<Suggestions> lists(int[] rows, int top, Progress progress) {
    int[] extra = new int[catalogue.barred().rows()];
    int[] known = Arrays.stream(rows).filter(row -> numbers[row] != Ints.MISSING).toArray();
    for (int row : known) {
      int user = numbers[row];
      extra[user] =
          (int)
              Arrays.stream(taken.row(row).indices())
                  .filter(i -> !catalogue.barred().has(user, i))
                  .count();
    }
    int[] users = Arrays.stream(known).map(row -> numbers[row]).toArray();
    int depth = Math.min(top, catalogue.size());
    Iterator<Suggestions> ranked =
        recommender.suggestAll(users, user -> depth + extra[user], progress).iterator();
    Suggestions popular = popular(known.length == rows.length ? 0 : catalogue.size());
    List<Suggestions> lists = new ArrayList<>();
    for (int row : rows) {
      Suggestions list = numbers[row] == Ints.MISSING ? popular : ranked.next();
      lists.add(list.first(depth, item -> !taken.has(row, item)));
    }
    return lists;
  }

  private Suggestions popular(int count) {
    double[] scores = IntStream.range(0, count).mapToDouble(item -> popularity[item]).toArray();
    int[] items = Sorted.top(scores, count, count);
    return new Suggestions(items, Doubles.missing(count).toArray());
  }
}
