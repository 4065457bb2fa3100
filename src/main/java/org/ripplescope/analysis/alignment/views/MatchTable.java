package org.ripplescope.analysis.alignment.views;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.alignment.AlignmentModel;
import org.ripplescope.analysis.alignment.Pairs;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.IdIndex;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Texts;
import org.ripplescope.data.Users;
import org.ripplescope.math.SparseVector;
import org.ripplescope.report.Column;
import org.ripplescope.report.Table;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;

/** The main table: each account of A with its best candidates. */
public final class MatchTable {
  /** What a row says. The names are the cells of the column {@code verdict}. */
  private enum Verdict {
    MATCH,
    NO_MATCH,
    ACCEPTED,
    ANCHOR
  }

  private final Ints.Builder accounts = new Ints.Builder();
  private final Ints.Builder ranks = new Ints.Builder();
  private final Ints.Builder candidates = new Ints.Builder();
  private final Doubles.Builder confidences = new Doubles.Builder();
  private final Ints.Builder verdicts = new Ints.Builder();

  private MatchTable() {}

  /** The open accounts come first, the most confident at the top; then the anchors. */
  public static Table of(AlignmentModel model, Inputs inputs, int top) {
    MatchTable rows = new MatchTable();
    Pairs matches = model.matches();
    for (int a : model.open()) {
      SparseVector list = model.confidences().get(a);
      Verdict verdict = matches.hasA(a) ? Verdict.MATCH : Verdict.NO_MATCH;
      if (list.size() == 0) {
        rows.add(a, 1, Ints.MISSING, 0, verdict);
      }
      for (int place = 0; place < Math.min(top, list.size()); place++) {
        rows.add(
            a, place + 1, list.indices()[place], list.values()[place], place == 0 ? verdict : null);
      }
    }
    Pairs anchors = model.anchors();
    for (int a : anchors.accountsOfA()) {
      rows.add(a, 1, anchors.ofA(a), 1, model.known().hasA(a) ? Verdict.ANCHOR : Verdict.ACCEPTED);
    }
    return rows.table(model, inputs);
  }

  private void add(int a, int rank, int b, double confidence, @Nullable Verdict verdict) {
    accounts.add(a);
    ranks.add(rank);
    candidates.add(b);
    confidences.add(Math.rint(confidence * 1e6) / 1e6);
    verdicts.add(verdict == null ? Ints.MISSING : verdict.ordinal());
  }

  private Table table(AlignmentModel model, Inputs inputs) {
    Ints a = accounts.build();
    Ints b = candidates.build();
    Texts words =
        Texts.of(Names.all(Verdict.class).stream().map(name -> name.replace('-', ' ')).toList());
    List<Column> columns =
        new ArrayList<>(
            List.of(
                new Column.Text(
                    "a", Message.of("alignment.matches.a"), Column.Role.USER, model.idsA(), a),
                Column.wholes("rank", Message.of("alignment.matches.rank"), ranks.build()),
                new Column.Text(
                    "b", Message.of("alignment.matches.b"), Column.Role.PLAIN, model.idsB(), b),
                Column.reals(
                    "confidence", Message.of("alignment.matches.confidence"), confidences.build()),
                new Column.Text(
                    "verdict",
                    Message.of("alignment.matches.verdict"),
                    Column.Role.PLAIN,
                    words,
                    verdicts.build())));
    names("a_name", inputs.dataset().users(), model.idsA(), a).ifPresent(columns::add);
    names("b_name", inputs.datasets().getLast().users(), model.idsB(), b).ifPresent(columns::add);
    return new Table(
        "matches",
        Message.of("alignment.matches"),
        Message.of("alignment.matches.caption", model.threshold()),
        columns);
  }

  private static Optional<Column> names(String name, Users users, Texts ids, Ints rows) {
    if (!users.name().anyPresent()) {
      return Optional.empty();
    }
    int[] own = new IdIndex(users.id()).findAll(ids);
    Texts names =
        Texts.generate(own.length, i -> own[i] == Ints.MISSING ? "" : users.name().get(own[i]));
    return Optional.of(
        new Column.Text(
            name, Message.of("alignment.matches.name"), Column.Role.PLAIN, names, rows));
  }
}
