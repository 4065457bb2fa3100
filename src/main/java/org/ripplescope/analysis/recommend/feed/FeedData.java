package org.ripplescope.analysis.recommend.feed;

import org.ripplescope.analysis.ModelState;
import org.ripplescope.data.Texts;
import org.ripplescope.math.SparseMatrix;

/**
 * What a recommender keeps of a dataset, in its own numbering.
 *
 * @param shelves the bounds of the {@link Catalogue} of posts
 * @param authors of each post; missing where unknown
 * @param recent users by posts: each adoption's weight, which halves in a tenth of the time span
 * @param sent users by posts: those that they write, adopt or are the parent for
 * @param ties users by users: whom they follow or, if nobody, whom they repost from
 * @param follows users by users
 * @param freshness for each post, the weight that an adoption has at the time when it appeared
 * @param standing for each post, its reposts, comments and likes, each as a share of the most that
 *     any post has, averaged over the kinds that occur
 */
public record FeedData(
    Texts users,
    Texts posts,
    int[] shelves,
    int[] authors,
    SparseMatrix recent,
    SparseMatrix sent,
    SparseMatrix ties,
    SparseMatrix follows,
    PostContent content,
    float[] freshness,
    float[] standing) {

  public ModelState state() {
    return ModelState.empty(1)
        .with("users", users)
        .with("posts", posts)
        .with("shelves", shelves)
        .with("authors", authors)
        .with("recent", store(recent))
        .with("sent", store(sent))
        .with("ties", store(ties))
        .with("follows", store(follows))
        .with("vocabulary", content.vocabulary())
        .with("counts", store(content.counts()))
        .with("freshness", freshness)
        .with("standing", standing);
  }

  public static FeedData restore(ModelState state) {
    return new FeedData(
        state.texts("users"),
        state.texts("posts"),
        state.ints("shelves"),
        state.ints("authors"),
        matrix(state.part("recent")),
        matrix(state.part("sent")),
        matrix(state.part("ties")),
        matrix(state.part("follows")),
        new PostContent(state.texts("vocabulary"), matrix(state.part("counts"))),
        state.floats("freshness"),
        state.floats("standing"));
  }

  private static ModelState store(SparseMatrix matrix) {

    return ModelState.empty(1)
        .with("columns", matrix.columns())
        .with("starts", matrix.starts())
        .with("indices", matrix.indices())
        .with("values", matrix.values());
  }

  private static SparseMatrix matrix(ModelState state) {
    return new SparseMatrix(
        (int) state.number("columns"),
        state.ints("starts"),
        state.ints("indices"),
        state.floats("values"));
  }
}
