package org.ripplescope.benchmark;

import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.ripplescope.analysis.Assessment;
import org.ripplescope.analysis.Candidate;
import org.ripplescope.analysis.Fold;
import org.ripplescope.analysis.Holdout;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.Method;
import org.ripplescope.analysis.recommend.RealFeeds;
import org.ripplescope.analysis.recommend.Reason;
import org.ripplescope.analysis.recommend.RecommendModel;
import org.ripplescope.analysis.recommend.Recommender;
import org.ripplescope.analysis.recommend.Suggestions;
import org.ripplescope.analysis.recommend.feed.Catalogue;
import org.ripplescope.analysis.recommend.feed.Feed;
import org.ripplescope.data.Dataset;
import org.ripplescope.evaluation.Split;
import org.ripplescope.option.Options;
import org.ripplescope.report.Table;
import org.ripplescope.study.recommend.RecommendAnalysis;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Progress;

/**
 * NDCG@10 of recommenders on the real datasets, with 95% margins. Arguments: the splits, the
 * methods and the seeds, each joined by commas; by default all splits, the blend and 1.
 */
public final class RecommendBenchmark {
  private static final RecommendAnalysis ANALYSIS = new RecommendAnalysis();

  private static final double[] SHIFTS = {-1000, -2, -1, 0, 1, 2, 1000};

  private RecommendBenchmark() {}

  public static void main(String[] args) {
    String splits = args.length > 0 ? args[0] : "warm,r811,cold,new,follows,weibo,ciao";
    Map<String, Dataset> loaded = new HashMap<>();
    for (String name : splits.split(",", -1)) {
      Dataset data =
          switch (name) {
            case "weibo" -> RealFeeds.weibo();
            case "ciao" -> RealFeeds.ciao();
            default -> loaded.computeIfAbsent("lastfm", _ -> RealFeeds.lastfm());
          };
      String split =
          switch (name) {
            case "weibo" -> "time:1356969600,1364745600";
            case "ciao" -> "time:1167609600,1230768000";
            case "follows" -> "column:warm";
            default -> "column:" + name;
          };
      Inputs inputs = Inputs.of(name.equals("follows") ? RealFeeds.withHiddenFriends(data) : data);
      for (String method : (args.length > 1 ? args[1] : "blend").split(",", -1)) {
        for (String seed : (args.length > 2 ? args[2] : "1").split(",", -1)) {
          try {
            measure(
                name, inputs, Split.parse(split), Candidate.parse(method), Long.parseLong(seed));
          } catch (InputException refused) {
            System.out.println(name + "  " + refused.getMessage());
          }
        }
      }
    }
  }

  private static void measure(
      String name, Inputs inputs, Split split, Candidate candidate, long seed) {
    Method<RecommendModel> method = ANALYSIS.method(candidate.method());
    Map<String, String> settings = new HashMap<>(candidate.settings());
    settings.putIfAbsent("refit", String.valueOf(!name.equals("r811")));
    settings.putIfAbsent("tiebreak", method.id().equals("blend") ? "popular" : "random");
    Options options = Options.resolve(ANALYSIS.optionsOf(method), settings);
    Fold<RecommendModel> fold =
        ANALYSIS.protocol().folds(inputs, Holdout.of(split), options, seed).getFirst();
    RecommendModel model = method.fit(fold.training(), options, seed, Progress.NONE);
    System.out.printf("%-8s %-20s", name, candidate);
    Remembered lists = new Remembered(model.posts(), model.feed(), new ConcurrentHashMap<>(), 0);
    Assessment assessed = fold.assess(with(model, lists), options, seed, Progress.NONE);
    Table accuracy = assessed.report().table("accuracy").orElseThrow();
    for (int task = 0; task < accuracy.rows(); task++) {
      System.out.printf(
          "  %s %.4f ± %.4f",
          accuracy.column("task").text(task),
          accuracy.numbers("ndcg").get(task),
          accuracy.numbers("margin").get(task));
    }
    System.out.printf("  coverage %.4f", assessed.scores().get("coverage-10"));
    System.out.println();
    if (candidate.toString().equals("blend") && Set.of("warm", "weibo", "ciao").contains(name)) {
      System.out.print("         ndcg-10 with the scores of new posts shifted by");
      for (double shift : SHIFTS) {
        Recommender shifted = new Remembered(lists.inner, lists.feed, lists.known, shift);
        Assessment scores = fold.assess(with(model, shifted), options, seed, Progress.NONE);
        System.out.printf("  %+.0f: %.4f", shift, scores.scores().get("ndcg-10"));
      }
      System.out.println();
    }
  }

  private static RecommendModel with(RecommendModel model, Recommender posts) {
    return (RecommendModel)
        Proxy.newProxyInstance(
            RecommendModel.class.getClassLoader(),
            new Class<?>[] {RecommendModel.class},
            (_, query, arguments) ->
                query.getName().equals("posts") ? posts : query.invoke(model, arguments));
  }

  /** Lists that are made once, and merged again with new posts moved up or down. */
  private record Remembered(
      Recommender inner, Feed feed, Map<Integer, Suggestions> known, double shift)
      implements Recommender {
    @Override
    public List<Suggestions> suggest(int[] users, IntUnaryOperator depth, Progress progress) {
      if (!known.containsKey(users[0])) {
        List<Suggestions> lists = inner.suggest(users, depth, progress);
        IntStream.range(0, users.length).forEach(i -> known.put(users[i], lists.get(i)));
      }
      return Arrays.stream(users).mapToObj(known::get).map(this::shifted).toList();
    }

    private Suggestions shifted(Suggestions list) {
      int old = feed.posts().end(Catalogue.OLD);
      Map<Integer, Double> scores = new TreeMap<>();
      for (int i = 0; i < list.size(); i++) {
        scores.put(list.items()[i], list.scores()[i] + (list.items()[i] < old ? 0 : shift));
      }
      return Suggestions.of(
          feed.posts(),
          scores.keySet().stream().mapToInt(post -> post).toArray(),
          scores.values().stream().mapToDouble(score -> score).toArray(),
          list.size());
    }

    @Override
    public List<List<Reason>> explain(int user, int[] items) {
      return inner.explain(user, items);
    }
  }
}
