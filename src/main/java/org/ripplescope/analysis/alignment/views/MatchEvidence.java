package org.ripplescope.analysis.alignment.views;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.alignment.AccountTexts;
import org.ripplescope.analysis.alignment.Accounts;
import org.ripplescope.analysis.alignment.ActivityLog;
import org.ripplescope.analysis.alignment.NetworkPair;
import org.ripplescope.analysis.alignment.Pairs;
import org.ripplescope.analysis.alignment.ReviewedMatches;
import org.ripplescope.analysis.alignment.TokenCounts;
import org.ripplescope.analysis.alignment.TokenProfile;
import org.ripplescope.analysis.alignment.views.Neighbourhood.Group;
import org.ripplescope.data.Clock;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Texts;
import org.ripplescope.math.SparseMatrix;
import org.ripplescope.report.Axis;
import org.ripplescope.report.Chart;
import org.ripplescope.report.Column.Role;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Item;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;
import org.ripplescope.task.Progress;
import org.ripplescope.text.Corpus;

/** Why two accounts may be one person, in a form that a reader can judge. */
public record MatchEvidence(
    NetworkPair networks,
    ReviewedMatches verdicts,
    Texts vocabulary,
    SparseMatrix counts,
    TokenProfile words) {
  private static final int PERIODS = 60;
  private static final int MOST_WORDS = 30;

  public static MatchEvidence read(ReviewedMatches verdicts, Inputs inputs, Progress progress) {
    NetworkPair networks = NetworkPair.of(verdicts.model().own(inputs));
    AccountTexts writings = AccountTexts.of(networks, progress);
    Corpus said =
        writings.words().plus(writings.places()).merge(writings.author(), networks.size());
    SparseMatrix counts = TokenCounts.words(said);
    TokenProfile words = TokenProfile.of(TokenProfile.Source.WORDS, networks, counts);
    return new MatchEvidence(networks, verdicts, said.vocabulary(), counts, words);
  }

  /** The same after further decisions: a rejected match is nobody's shared friend. */
  public MatchEvidence under(ReviewedMatches later) {
    return new MatchEvidence(networks, later, vocabulary, counts, words);
  }

  /** The tables {@code friends} and {@code words}, and the figures that the data allows. */
  public Report of(int a, int b, Progress progress) {
    Pairs paired = verdicts.certain().plus(verdicts.matches());
    IntFunction<Group> group = x -> group(x, paired.ofA(x), networks.b(), b);
    int[] shared =
        Neighbourhood.ordered(networks.a(), a, group)
            .filter(x -> group.apply(x) != Group.OTHER)
            .toArray();
    List<Item> items = new ArrayList<>(List.of(friends(shared, paired), words(a, b)));
    if (networks.timed()) {
      items.add(timelines(a, b));
    }
    items.add(Neighbourhood.figure("a", networks.a(), a, group, progress));
    items.add(
        Neighbourhood.figure(
            "b",
            networks.b(),
            b,
            y -> group(paired.ofB(y), paired.ofB(y), networks.a(), a),
            progress));
    if (shared.length > 0) {
      items.add(FriendPairs.figure(networks, a, b, shared, paired, group));
    }
    return Report.of(items);
  }

  /** The group of a neighbour, which is {@code inA} in A and {@code twin} in the other network. */
  private Group group(int inA, int twin, Accounts other, int centre) {
    if (twin == Ints.MISSING || other.ties().find(centre, twin) < 0) {
      return Group.OTHER;
    }
    return verdicts.matches().hasA(inA) ? Group.SHARED_MATCH : Group.SHARED_ANCHOR;
  }

  private Table friends(int[] shared, Pairs paired) {
    return Table.over("alignment.matches", shared)
        .text("a", Role.NAME, networks.a().dataset().users()::label)
        .text("b", Role.NAME, x -> networks.b().dataset().users().label(paired.ofA(x)))
        .text("link", Role.KEYWORD, x -> Names.of(verdicts.of(x, paired.ofA(x))))
        .help("alignment.evidence.friends.link")
        .build("friends", "alignment.evidence.friends");
  }

  private Table words(int a, int b) {
    int[] shared =
        words
            .a()
            .row(a)
            .top(
                MOST_WORDS,
                (word, weight) ->
                    words.b().has(b, word) ? weight * words.b().get(b, word) : Double.NaN)
            .indices();
    return Table.over("alignment.evidence.words", shared)
        .text("word", Role.WORD, vocabulary::get)
        .count("a", word -> counts.get(a, word))
        .help("alignment.evidence.words.uses", "A")
        .count("b", word -> counts.get(networks.a().size() + b, word))
        .help("alignment.evidence.words.uses", "B")
        .build("words", "alignment.evidence.words");
  }

  private Figure timelines(int a, int b) {
    Clock clock = networks.a().dataset().clock();
    Message x =
        clock.dated()
            ? Message.of("alignment.evidence.days", clock.format(networks.start()).split("T", 2)[0])
            : Message.of("alignment.evidence.time");
    return Figure.of(
        "timelines",
        "alignment.evidence.timelines",
        new Chart(
            Axis.linear(x),
            Axis.linear("alignment.evidence.acts").between(0, Double.NaN),
            List.of(timeline("A", networks.a(), a), timeline("B", networks.b(), b))),
        PERIODS);
  }

  private Chart.Series timeline(String side, Accounts accounts, int account) {
    double period = (networks.end() - networks.start()) / PERIODS;
    double[] heights = new double[PERIODS];
    ActivityLog acts = accounts.acts();
    for (int act = 0; act < acts.size(); act++) {
      if ((acts.source().get(act) == account || acts.target().get(act) == account)
          && acts.time().has(act)) {
        heights[
            Math.min(PERIODS - 1, (int) ((acts.time().get(act) - networks.start()) / period))]++;
      }
    }
    boolean unix = accounts.dataset().clock().dated();
    Doubles middles = Doubles.generate(PERIODS, p -> networks.start() + (p + 0.5) * period);
    return Chart.Series.of(
        Message.of("alignment.evidence.account", side, accounts.dataset().users().label(account)),
        Chart.Mark.LINE,
        unix ? Doubles.generate(PERIODS, p -> networks.day(middles.get(p))) : middles,
        Doubles.of(heights));
  }
}
