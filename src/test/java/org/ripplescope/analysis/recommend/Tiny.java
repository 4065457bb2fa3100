package org.ripplescope.analysis.recommend;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.ripplescope.analysis.Candidate;
import org.ripplescope.analysis.Fold;
import org.ripplescope.analysis.Holdout;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.Method;
import org.ripplescope.analysis.recommend.feed.Feed;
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
import org.ripplescope.evaluation.Split;
import org.ripplescope.option.Options;
import org.ripplescope.report.Item;
import org.ripplescope.report.Table;
import org.ripplescope.study.recommend.RecommendAnalysis;
import org.ripplescope.task.Progress;

/** Datasets written out by hand, and short ways to fit them. */
public final class Tiny {
  public static final RecommendAnalysis ANALYSIS = new RecommendAnalysis();

  private Tiny() {}

  /** Users u0… and posts p0…; adoptions and follows are pairs of digits, such as "01 12". */
  public static Dataset of(int users, int posts, String adoptions, String follows) {
    Ints user = digits(adoptions, 0);
    return new Dataset(
        Users.of(Texts.generate(users, u -> "u" + u)),
        Posts.of(
            Texts.generate(posts, p -> "p" + p),
            Ints.missing(posts),
            Doubles.missing(posts),
            Ints.missing(posts)),
        Interactions.reposts(
            user, digits(adoptions, 1), Ints.missing(user.size()), Doubles.missing(user.size())),
        Follows.of(digits(follows, 0), digits(follows, 1)),
        Tokens.NONE,
        Clock.RELATIVE);
  }

  public static Ints digits(String pairs, int position) {
    return Ints.generate((pairs.length() + 1) / 3, i -> pairs.charAt(3 * i + position) - '0');
  }

  public static RecommendModel fit(String candidate, Inputs inputs, Progress progress) {
    Candidate chosen = Candidate.parse(candidate);
    Method<RecommendModel> method = ANALYSIS.method(chosen.method());
    return method.fit(
        inputs, Options.resolve(ANALYSIS.optionsOf(method), chosen.settings()), 1, progress);
  }

  public static RecommendModel fit(String candidate, Dataset data) {
    return fit(candidate, Inputs.of(data), Progress.NONE);
  }

  public static Fold<RecommendModel> fold(Dataset data, String split) {
    return ANALYSIS
        .protocol()
        .folds(Inputs.of(data), Holdout.of(Split.parse(split)), Options.DEFAULTS, 1)
        .getFirst();
  }

  /** The score of each post that a user is offered, by id. */
  public static Map<String, Double> scores(RecommendModel model, String user) {
    Feed feed = model.feed();
    Suggestions list =
        model.posts().suggest(new int[] {feed.user(user)}, _ -> 1000, Progress.NONE).getFirst();
    Map<String, Double> scores = new LinkedHashMap<>();
    for (int i = 0; i < list.size(); i++) {
      scores.put(feed.facts().posts().get(list.items()[i]), list.scores()[i]);
    }
    return scores;
  }

  /** Every cell of a table, row by row. */
  public static List<List<String>> rows(Item item) {
    Table table = (Table) item;
    return IntStream.range(0, table.rows())
        .mapToObj(row -> table.columns().stream().map(column -> column.text(row)).toList())
        .toList();
  }
}
