package org.ripplescope.analysis.recommend.views;

import it.unimi.dsi.fastutil.ints.Int2DoubleMap;
import it.unimi.dsi.fastutil.ints.Int2DoubleOpenHashMap;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.ripplescope.analysis.recommend.Reason;
import org.ripplescope.analysis.recommend.Suggestions;
import org.ripplescope.analysis.recommend.feed.Catalogue;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Interactions;
import org.ripplescope.math.SparseVector;
import org.ripplescope.report.Column.Role;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Table;
import org.ripplescope.task.Progress;

/** All that is shown about one user. */
public record UserRecommendations(
    Named user,
    List<Recommendation> posts,
    List<Recommendation> bloggers,
    Table history,
    Table ties,
    Figure network) {
  private static final int TOP = 20;

  /** About the user with this id or name. */
  public static UserRecommendations of(ServedUsers audience, String idOrName, Progress progress) {
    int row = audience.row(idOrName.strip());
    int user = audience.posts().numbers()[row];
    List<Recommendation> posts = picks(audience, audience.posts(), true, row, progress);
    TrustNetwork trust = new TrustNetwork(audience, user);
    return new UserRecommendations(
        audience.user(user),
        posts,
        picks(audience, audience.bloggers(), false, row, progress),
        history(audience, row, user),
        trust.table(),
        trust.figure(posts));
  }

  private static List<Recommendation> picks(
      ServedUsers audience, ItemRanking offer, boolean posts, int row, Progress progress) {
    Suggestions list = offer.lists(new int[] {row}, TOP, progress.quiet()).getFirst();
    List<List<Reason>> reasons = offer.recommender().explain(offer.numbers()[row], list.items());
    List<Recommendation> picks = new ArrayList<>();
    for (int i = 0; i < list.size(); i++) {
      int item = list.items()[i];
      picks.add(
          new Recommendation(
              item,
              posts ? audience.post(item) : audience.user(item),
              posts ? audience.author(item) : Optional.empty(),
              item >= offer.catalogue().end(Catalogue.OLD),
              list.scores()[i],
              reasons.get(i).stream()
                  .sorted(Comparator.comparingDouble(reason -> -reason.amount()))
                  .map(reason -> Recommendation.Part.of(reason, audience))
                  .toList()));
    }
    return picks;
  }

  /** The adoptions that the model knows, the latest first. */
  private static Table history(ServedUsers audience, int row, int user) {
    Dataset data = audience.data();
    Interactions acts = data.interactions();
    Int2DoubleMap times = new Int2DoubleOpenHashMap();
    times.defaultReturnValue(Double.NaN);
    for (int act = 0; act < acts.size(); act++) {
      if (acts.user().get(act) == row && acts.post().has(act) && acts.time().has(act)) {
        int post = audience.feed().post(data.posts().id().get(acts.post().get(act)));
        times.mergeDouble(post, acts.time().get(act), Math::min);
      }
    }
    SparseVector recent = audience.feed().facts().recent().row(user);
    int[] posts = recent.top(recent.size(), (_, weight) -> weight).indices();
    return Table.over("recommend.column", posts)
        .text("post", Role.POST, post -> audience.post(post).id())
        .time("time", data.clock(), post -> times.get(post.intValue()))
        .text("author", Role.USER, post -> audience.author(post).map(Named::id).orElse(""))
        .text("text", Role.TEXT, post -> audience.post(post).label())
        .build("user-history", "recommend.history")
        .about(audience.user(user).label());
  }
}
