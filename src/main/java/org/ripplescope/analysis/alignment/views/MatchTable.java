package org.ripplescope.analysis.alignment.views;

import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.alignment.AlignmentModel;
import org.ripplescope.analysis.alignment.CandidateRanking;
import org.ripplescope.analysis.alignment.ReviewedMatches;
import org.ripplescope.analysis.alignment.ReviewedMatches.Verdict;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.IdIndex;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Texts;
import org.ripplescope.data.Users;
import org.ripplescope.math.Buckets;
import org.ripplescope.math.SparseVector;
import org.ripplescope.report.Column;
import org.ripplescope.report.Column.Role;
import org.ripplescope.report.Table;
import org.ripplescope.report.TableBuilder;
import org.ripplescope.task.Names;

/** The main table: each account of A with its best candidates. */
public final class MatchTable {
  static final Texts VERDICTS =
      Texts.of(Names.all(Verdict.class).stream().map(name -> name.replace('-', ' ')).toList());

  private final Ints.Builder accounts = new Ints.Builder();
  private final Ints.Builder ranks = new Ints.Builder();
  private final Ints.Builder candidates = new Ints.Builder();
  private final Doubles.Builder confidences = new Doubles.Builder();
  private final Ints.Builder verdicts = new Ints.Builder();

  private MatchTable() {}

  /** The open accounts come first, the most confident at the top; then the anchors. */
  public static Table of(ReviewedMatches verdicts, Inputs inputs, int top) {
    AlignmentModel model = verdicts.model();
    Map<String, Texts> names = new TreeMap<>();
    names(inputs.dataset().users(), model.idsA()).ifPresent(n -> names.put("a", n));
    names(inputs.datasets().getLast().users(), model.idsB()).ifPresent(n -> names.put("b", n));
    return rows(verdicts, top).table(model, names);
  }

  /** The same with the display names of an earlier table, which holds those of all accounts. */
  static Table like(Table earlier, ReviewedMatches verdicts, int top) {
    return rows(verdicts, top).table(verdicts.model(), names(earlier));
  }

  /** By the column of their ids. */
  static Map<String, Texts> names(Table earlier) {
    Map<String, Texts> names = new TreeMap<>();
    for (Column column : earlier.columns()) {
      if (column instanceof Column.Text text && text.role() == Role.NAME) {
        names.put(text.header().owners(), text.values());
      }
    }
    return names;
  }

  /** So that the first page shows many matches, rather than the runners-up of one account. */
  static Table verdictsFirst(Table table) {
    Ints verdicts = ((Column.Text) table.column("verdict")).codes();
    Buckets parts =
        new Buckets(
            3,
            table.rows(),
            row -> !verdicts.has(row) ? 1 : verdicts.get(row) == Verdict.ANCHOR.ordinal() ? 2 : 0,
            row -> row);
    return table.select(IntStream.range(0, table.rows()).map(parts::get).toArray());
  }

  private static MatchTable rows(ReviewedMatches verdicts, int top) {
    AlignmentModel model = verdicts.model();
    MatchTable rows = new MatchTable();
    IntStream.concat(IntStream.of(model.open()), IntStream.of(model.anchors().accountsOfA()))
        .forEach(a -> rows.add(verdicts, a, verdicts.candidates(a, top)));
    return rows;
  }

  /** An account's first row has a verdict, and so has every pair with a decision. */
  private void add(ReviewedMatches all, int a, int[] listed) {
    if (listed.length == 0) {
      add(a, 1, Ints.MISSING, 0, Verdict.NO_MATCH);
    }
    SparseVector ranked = all.model().confidences().get(a);
    for (int i = 0; i < listed.length; i++) {
      Verdict verdict = all.of(a, listed[i]);
      boolean certain = verdict == Verdict.ACCEPTED || verdict == Verdict.ANCHOR;
      boolean decided = certain || verdict == Verdict.REJECTED;
      int place = CandidateRanking.place(ranked, listed[i]);
      add(
          a,
          Math.max(place, i) + 1,
          listed[i],
          all.confidence(a, listed[i]),
          decided || verdict == Verdict.MATCH ? verdict : i == 0 ? Verdict.NO_MATCH : null);
    }
  }

  private void add(int a, int rank, int b, double confidence, @Nullable Verdict verdict) {
    accounts.add(a);
    ranks.add(rank);
    candidates.add(b);
    confidences.add(confidence);
    verdicts.add(verdict == null ? Ints.MISSING : verdict.ordinal());
  }

  private Table table(AlignmentModel model, Map<String, Texts> names) {

    TableBuilder<Integer> table =
        Table.over("alignment.matches", accounts.size())
            .coded("a", Role.USER, model.idsA(), accounts.build())
            .count("rank", ranks::get)
            .coded("b", Role.COUNTERPART, model.idsB(), candidates.build())
            .numbers("confidence", Role.SHARE, confidences.build())
            .coded("verdict", Role.KEYWORD, VERDICTS, verdicts.build());
    names.forEach(
        (ids, values) -> table.names(ids + "_name", ids, values).help("alignment.matches.name"));
    return table.build("matches", "alignment.matches", model.threshold());
  }

  private static Optional<Texts> names(Users users, Texts ids) {
    if (!users.name().anyPresent()) {
      return Optional.empty();
    }
    int[] own = new IdIndex(users.id()).findAll(ids);
    return Optional.of(
        Texts.generate(own.length, i -> own[i] == Ints.MISSING ? "" : users.name().get(own[i])));
  }
}
