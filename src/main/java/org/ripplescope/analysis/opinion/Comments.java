package org.ripplescope.analysis.opinion;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Interactions;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Kind;
import org.ripplescope.data.Sentiment;
import org.ripplescope.graph.Graph;
import org.ripplescope.option.Option;
import org.ripplescope.option.Options;
import org.ripplescope.task.Progress;
import org.ripplescope.text.Labeller;
import org.ripplescope.text.Lexicon;
import org.ripplescope.text.Lexicons;

/**
 * Who answers whom, and in what tone. A comment is any interaction but a bare like. It goes to its
 * parent user, or else to the author of its post; one to oneself is left out. A comment without a
 * label has no polarity if its writer added no words, or wrote in a language that the lexicon
 * lacks.
 */
public final class Comments {

  public static final Option<Lexicon.Rule> LABELS =
      Option.choice("opinion.option.sentiment", Lexicon.Rule.LEXICON).asAdvanced();

  private final Interactions rows;
  private final int users;
  private final int[] addressees;
  private final Ints labels;
  private final BitSet foreign = new BitSet();

  private Comments(Dataset data, Ints labels, Ints foreignRows) {
    foreignRows.stream().forEach(foreign::set);
    this.labels = labels;
    rows = data.interactions();
    users = data.users().size();
    addressees = IntStream.range(0, rows.size()).map(row -> addressee(data, row)).toArray();
  }

  /** Labels those that have text and no label by the built-in lexicon. */
  public static Comments of(Inputs inputs, Options options, Progress progress) {
    Labeller.Labels labels =
        Lexicons.interactionLabels(
            inputs.dataset().interactions(), options.get(LABELS), inputs.cache(), progress);
    return new Comments(inputs.dataset(), progress.after(labels).sentiments(), labels.foreign());
  }

  /** With other polarities for some rows. */
  Comments corrected(Dataset data, Map<Integer, Integer> corrections) {
    int[] all = labels.toArray();
    corrections.forEach((row, polarity) -> all[row] = polarity);
    return new Comments(
        data,
        Ints.of(all),
        Ints.of(foreign.stream().filter(row -> !corrections.containsKey(row)).toArray()));
  }

  /** The rows of the interactions that are comments. */
  public static IntStream rows(Dataset data) {
    return IntStream.range(0, data.interactions().size())
        .filter(row -> addressee(data, row) != Ints.MISSING);
  }

  public IntStream rows() {
    return IntStream.range(0, addressees.length).filter(row -> addressees[row] != Ints.MISSING);
  }

  public int addressee(int row) {
    return addressees[row];
  }

  public boolean labelled(int row) {
    return labels.has(row);
  }

  /** Missing for a comment without one. */
  public int polarity(int row) {
    return labels.get(row);
  }

  /** Whether a comment has no polarity because of its language. */
  public boolean foreign(int row) {
    return foreign.get(row);
  }

  public double count(int row) {
    return rows.acts(row);
  }

  /** What each user receives in those of the given rows that have a polarity. */
  public PolarityCounts received(IntStream chosen) {
    return tally(chosen, this::addressee, users);
  }

  /** The given rows together, as user 0. */
  public PolarityCounts pooled(IntStream chosen) {
    return tally(chosen, _ -> 0, 1);
  }

  private PolarityCounts tally(IntStream chosen, IntUnaryOperator user, int size) {
    double[] amounts = new double[size * PolarityCounts.POLARITIES];
    chosen
        .filter(this::labelled)
        .forEach(
            row ->
                amounts[user.applyAsInt(row) * PolarityCounts.POLARITIES + polarity(row)] +=
                    count(row));
    return new PolarityCounts(amounts);
  }

  /**
   * The counts from commenter to commented, each polarity with the given weight. A comment without
   * a polarity is still a tie between two users, and weighs as a neutral one.
   */
  public Graph graph(double... weights) {
    int[] chosen = rows().filter(row -> weights[slice(row)] > 0).toArray();
    return Graph.weighted(
        users,
        Arrays.stream(chosen).map(rows.user()::get).toArray(),
        Arrays.stream(chosen).map(this::addressee).toArray(),
        Arrays.stream(chosen).mapToDouble(row -> count(row) * weights[slice(row)]).toArray());
  }

  private int slice(int row) {
    return labelled(row) ? polarity(row) : Sentiment.NEUTRAL.ordinal();
  }

  private static int addressee(Dataset data, int row) {
    Interactions rows = data.interactions();
    int user = data.receiver(row);
    boolean bareLike = Kind.of(rows.kind().get(row)) == Kind.LIKE && !rows.sentiment().has(row);
    return bareLike || user == rows.user().get(row) || rows.acts(row) <= 0 ? Ints.MISSING : user;
  }
}
