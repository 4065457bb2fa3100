package org.ripplescope.analysis.cascades;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.ripplescope.data.Cascades;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Texts;
import org.ripplescope.task.InputException;

/** Further columns that say something of whole cascades. */
public final class PostColumns {
  private PostColumns() {}

  /**
   * A cell for each cascade, from a column of the posts, or else one of the interactions that is
   * the same within each post.
   */
  public static Optional<Texts> find(Dataset dataset, Cascades cascades, String name) {
    int[] posts = IntStream.range(0, cascades.count()).map(cascades::post).toArray();
    return dataset
        .posts()
        .extras()
        .find(name)
        .or(
            () ->
                dataset
                    .interactions()
                    .extras()
                    .find(name)
                    .map(cells -> byPost(dataset, name, cells)))
        .map(cells -> cells.select(posts));
  }

  private static Texts byPost(Dataset dataset, String name, Texts cells) {
    String[] values = new String[dataset.posts().size()];
    Arrays.fill(values, "");
    for (int row = 0; row < cells.size(); row++) {
      int post = dataset.interactions().post().get(row);
      if (post != Ints.MISSING && cells.has(row)) {
        if (!values[post].isEmpty() && !values[post].equalsIgnoreCase(cells.get(row))) {
          throw InputException.of("cascades.split.mixed", name, dataset.posts().id().get(post));
        }
        values[post] = cells.get(row);
      }
    }
    return Texts.of(values);
  }
}
