package org.ripplescope.analysis.cascades.scoring;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SequencedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.commons.rng.UniformRandomProvider;
import org.ripplescope.analysis.Assessment;
import org.ripplescope.analysis.Candidate;
import org.ripplescope.analysis.cascades.CascadeModel;
import org.ripplescope.analysis.cascades.Replay;
import org.ripplescope.analysis.cascades.baselines.Popularity;
import org.ripplescope.data.Cascades;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Sentiment;
import org.ripplescope.data.Texts;
import org.ripplescope.math.Streams;
import org.ripplescope.report.Axis;
import org.ripplescope.report.Column;
import org.ripplescope.report.Column.Role;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Heatmap;
import org.ripplescope.report.Item;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;

/**
 * The paper's Figure 6: how one method's transmission rates relate to another's. Every trial keeps
 * its rates for the same sample of pairs, and a comparison bins them against each other.
 */
final class RateContrast {
  private static final String SAMPLE = "sampled-rates";
  private static final int PAIRS = 2000;
  private static final int BINS = 24;

  /** The axes span at most this ratio; lower rates, zero among them, fall in the first bin. */
  private static final double WIDEST = 1e6;

  /** In order of preference, the methods that the others are drawn against. */
  private static final List<String> REFERENCES =
      List.of("sent-lis", "ct-lis", "fast-lis", "ranker");

  private record Pair(String from, String to, String sentiment) {}

  private RateContrast() {}

  /** The rates of pairs drawn from the training cascades, the earlier user first. */
  static Table sample(CascadeModel model, Dataset training, Cascades cascades) {
    int[] modelUser = Replay.match(model, training);
    Map<Pair, Double> rates = new LinkedHashMap<>();
    // The seed is fixed because every method must be asked about the same pairs.
    UniformRandomProvider random = Streams.of(0);
    Texts ids = training.users().id();
    for (int draw = 0; draw < PAIRS; draw++) {
      int c = random.nextInt(cascades.count());
      int later = random.nextInt(cascades.start(c) + 1, cascades.end(c));
      int from = cascades.user(random.nextInt(cascades.start(c), later));
      int to = cascades.user(later);
      int sentiment = training.posts().sentiment().get(cascades.post(c));
      if (modelUser[from] != Ints.MISSING && modelUser[to] != Ints.MISSING) {
        rates.put(
            new Pair(ids.get(from), ids.get(to), Sentiment.of(sentiment).map(Names::of).orElse("")),
            model.rate(modelUser[from], modelUser[to], sentiment));
      }
    }
    return Table.over("cascades.rates", List.copyOf(rates.entrySet()))
        .text("from", Role.USER, rate -> rate.getKey().from())
        .text("to", Role.USER, rate -> rate.getKey().to())
        .text("sentiment", Role.KEYWORD, rate -> rate.getKey().sentiment())
        .measure("rate", Map.Entry::getValue)
        .build(SAMPLE, "cascades.rates");
  }

  /** One heatmap for each further method and sentiment, from each method's first trial. */
  static Report heatmaps(SequencedMap<Candidate, List<Assessment>> trials) {
    SequencedMap<String, Map<Pair, Double>> byMethod = new LinkedHashMap<>();
    trials.forEach(
        (candidate, assessments) -> {
          if (!assessments.isEmpty() && !candidate.method().equals(Popularity.ID)) {
            byMethod.putIfAbsent(candidate.method(), stored(assessments.getFirst()));
          }
        });
    if (byMethod.size() < 2) {
      return Report.EMPTY;
    }
    String reference =
        REFERENCES.stream()
            .filter(byMethod::containsKey)
            .findFirst()
            .orElse(byMethod.firstEntry().getKey());
    Map<Pair, Double> own = Objects.requireNonNull(byMethod.remove(reference));
    List<Item> figures = new ArrayList<>();
    byMethod.forEach(
        (other, theirs) ->
            own.keySet().stream()
                .filter(theirs::containsKey)
                .collect(Collectors.groupingBy(Pair::sentiment, TreeMap::new, Collectors.toList()))
                .forEach(
                    (sentiment, pairs) ->
                        figures.add(
                            figure(
                                sentiment,
                                Rates.of(reference, own, pairs),
                                Rates.of(other, theirs, pairs)))));
    return Report.of(figures);
  }

  private static Map<Pair, Double> stored(Assessment assessment) {
    Map<Pair, Double> rates = new LinkedHashMap<>();
    if (assessment.report().item(SAMPLE).orElse(null) instanceof Table table
        && table.column("rate") instanceof Column.Numbers rate) {
      for (int row = 0; row < table.rows(); row++) {
        rates.put(
            new Pair(
                table.column("from").text(row),
                table.column("to").text(row),
                table.column("sentiment").text(row)),
            rate.values().get(row));
      }
    }
    return rates;
  }

  private static Figure figure(String sentiment, Rates x, Rates y) {
    double[] counts = new double[BINS * BINS];
    for (int i = 0; i < x.values().size(); i++) {
      counts[y.bin(i) * BINS + x.bin(i)]++;
    }
    Doubles cells = Doubles.generate(counts.length, i -> counts[i] > 0 ? counts[i] : Double.NaN);
    Message title = Message.of("cascades.contrast", x.name(), y.name());
    return new Figure(
        "rates-" + x.method() + "-" + y.method() + (sentiment.isEmpty() ? "" : "-" + sentiment),
        Names.find(Sentiment.class, sentiment)
            .map(known -> Message.of("cascades.contrast.of", title, known.label()))
            .orElse(title),
        Message.of("cascades.contrast.caption"),
        new Heatmap(x.side(), y.side(), Axis.log("cascades.contrast.pairs"), cells));
  }

  /** One method's rates along a logarithmic axis. */
  private record Rates(String method, Doubles values, double low, double high) {
    static Rates of(String method, Map<Pair, Double> rates, List<Pair> pairs) {
      Doubles values = Doubles.of(pairs, p -> rates.getOrDefault(p, 0.0));
      double high = values.stream().filter(rate -> rate > 0).max().orElse(1);
      double least = values.stream().filter(rate -> rate > 0).min().orElse(1);
      return new Rates(method, values, Math.clamp(least, high / WIDEST, high / 10), high);
    }

    Message name() {
      return Message.of("cascades.method." + method);
    }

    int bin(int i) {
      double share = Math.log(Math.max(values.get(i), low) / low) / Math.log(high / low);
      return Math.min((int) (share * BINS), BINS - 1);
    }

    Heatmap.Side side() {
      return new Heatmap.Bins(Axis.log("cascades.contrast.axis", name()).between(low, high), BINS);
    }
  }
}
