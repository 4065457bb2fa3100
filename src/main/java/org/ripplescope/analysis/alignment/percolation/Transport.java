package org.ripplescope.analysis.alignment.percolation;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.ripplescope.analysis.Sizes;
import org.ripplescope.analysis.alignment.Accounts;
import org.ripplescope.analysis.alignment.Anchors;
import org.ripplescope.analysis.alignment.CandidateRanking;
import org.ripplescope.analysis.alignment.Pairs;
import org.ripplescope.analysis.alignment.search.PercolationInputs;
import org.ripplescope.graph.Graph;
import org.ripplescope.math.DenseMatrix;
import org.ripplescope.math.Elementary;
import org.ripplescope.math.Products;
import org.ripplescope.math.SparseMatrix;
import org.ripplescope.math.SparseVector;
import org.ripplescope.math.Vectors;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/**
 * A soft one-to-one plan over all pairs, for small networks. Where one network is much denser, each
 * of its ties says little, and the evidence lies in many faint beliefs that percolation drops.
 *
 * <p>Each tie v–y of the sparser network is taken to be a tie of the denser one with chance ρ, and
 * random otherwise. So the pair (u, v) scores Σ ln(1 − ρ + ρ · P(y's partner is tied to u) / chance
 * level) over y, and Sinkhorn's scaling turns the scores into the next plan.
 */
record Transport(Graph dense, Graph sparse, Pairs anchors, SparseMatrix rejected) {
  /** The most pairs for which the plan is held in memory. */
  private static final long MOST_PAIRS = 4_000_000;

  private static final double MUCH_DENSER = 3;
  private static final int ROUNDS = 12;
  private static final int SCALINGS = 10;

  /** Scores are tempered, so that early errors do not set. */
  private static final float TEMPER = 0.6f;

  private static final float FAINTEST = 1e-12f;

  static boolean affordable(PercolationInputs inputs) {
    return (long) inputs.sizeA() * inputs.sizeB() <= MOST_PAIRS
        && inputs.a().ties.edges() > 0
        && inputs.b().ties.edges() > 0;
  }

  /** In bytes, for networks of equal size: five matrices, unless there are too many pairs. */
  static double memory(Sizes sizes) {
    double pairs = sizes.users() * sizes.users() / 4;
    return pairs <= MOST_PAIRS ? 5 * Float.BYTES * pairs : 0;
  }

  /** Whether one network is much denser, and ties are all that there is to go by. */
  static boolean suits(PercolationInputs inputs) {
    double ratio = density(inputs.a().ties) / density(inputs.b().ties);
    return inputs.profiles().isEmpty() && Math.max(ratio, 1 / ratio) >= MUCH_DENSER;
  }

  private static double density(Graph ties) {
    return (double) ties.edges() / ties.nodes();
  }

  /** The chances of each account's best candidates. */
  static List<SparseVector> of(PercolationInputs inputs, Anchors given, Progress progress) {
    Graph a = inputs.a().ties;
    Graph b = inputs.b().ties;
    Pairs anchors = given.all();
    DenseMatrix plan =
        density(a) >= density(b)
            ? new Transport(a, b, anchors, given.rejected()).plan(progress)
            : Products.transpose(
                new Transport(b, a, anchors.reversed(), given.rejected().transpose())
                    .plan(progress));
    return Parallel.map(
        a.nodes(),
        u ->
            anchors.hasA(u)
                ? SparseVector.EMPTY
                : sharpened(SparseVector.of(plan.values(), plan.at(u), 1, b.nodes()))
                    .top(CandidateRanking.DEPTH, (_, chance) -> chance));
  }

  /** Undoes the tempering within a row, which would leave every confidence too low. */
  private static SparseVector sharpened(SparseVector row) {
    SparseVector sharp = row.map((_, chance) -> chance * Math.sqrt(chance));
    double factor = total(row) / Math.max(Double.MIN_NORMAL, total(sharp));
    return sharp.map((_, chance) -> factor * chance);
  }

  private static double total(SparseVector row) {
    return IntStream.range(0, row.size()).mapToDouble(i -> row.values()[i]).sum();
  }

  private DenseMatrix plan(Progress progress) {
    SparseMatrix denseTies = Accounts.matrix(dense, (_, _) -> 1);
    SparseMatrix sparseTies = Accounts.matrix(sparse, (_, _) -> 1);
    float kept = kept();
    DenseMatrix work = new DenseMatrix(dense.nodes(), sparse.nodes());
    DenseMatrix scores = new DenseMatrix(sparse.nodes(), dense.nodes());
    DenseMatrix plan = scaled(new DenseMatrix(dense.nodes(), sparse.nodes()));
    for (int round = 0; round < ROUNDS; round++) {
      progress.update((double) round / ROUNDS);
      denseTies.multiply(plan, work);
      float[] cells = work.values();
      for (int u = 0; u < dense.nodes(); u++) {
        float lift = kept * dense.nodes() / Math.max(1, dense.degree(u));
        for (int at = work.at(u), end = work.at(u + 1); at < end; at++) {
          cells[at] = 1 - kept + lift * cells[at];
        }
      }
      Elementary.log(cells, cells, cells.length);
      progress.checkCancelled();
      sparseTies.multiply(Products.transpose(work), scores);
      DenseMatrix latest = scaled(Products.transpose(scores));
      float step = round == 0 ? 1 : 0.5f;
      Vectors.scale(1 - step, plan.values(), 0, cells.length);
      Vectors.addScaled(step, latest.values(), 0, plan.values(), 0, cells.length);
    }
    return scaled(Products.transpose(scores));
  }

  /** ρ: the share of the sparser network's ties between anchors that the denser one has too. */
  private float kept() {
    double ties = 2;
    double both = 1;
    for (int u : anchors.accountsOfA()) {
      for (int y : sparse.successors(anchors.ofA(u)).filter(anchors::hasB).toArray()) {
        ties++;
        both += dense.find(u, anchors.ofB(y)) >= 0 ? 1 : 0;
      }
    }
    return (float) Math.min(0.99, both / ties);
  }

  /**
   * Turns scores into a plan in place. The accounts that the larger side has to spare go unmatched.
   */
  private DenseMatrix scaled(DenseMatrix plan) {
    int width = plan.columns();
    float[] cells = plan.values();
    Parallel.forEach(plan.rows(), u -> exponentiate(plan, u));
    int spare = plan.rows() - width;
    float[] rows = new float[plan.rows()];
    float[] columns = new float[width];
    Arrays.fill(columns, 1);
    float slack = 1;
    for (int pass = 0; pass < SCALINGS; pass++) {
      float[] sums = new float[width];
      double total = FAINTEST;
      for (int u = 0; u < rows.length; u++) {
        if (!anchors.hasA(u)) {
          rows[u] =
              1
                  / (FAINTEST
                      + Vectors.dot(cells, plan.at(u), columns, 0, width)
                      + (spare > 0 ? slack : 0));
          Vectors.addScaled(rows[u], cells, plan.at(u), sums, 0, width);
          total += spare > 0 ? rows[u] : 0;
        }
      }
      for (int v = 0; v < width; v++) {
        columns[v] = anchors.hasB(v) ? 0 : 1 / (FAINTEST + sums[v] + (spare < 0 ? slack : 0));
        total += spare < 0 ? columns[v] : 0;
      }
      slack = (float) (Math.abs(spare) / total);
    }
    for (int u = 0; u < rows.length; u++) {
      for (int v = 0, at = plan.at(u); v < width; v++) {
        cells[at + v] *= rows[u] * columns[v];
      }
      if (anchors.hasA(u)) {
        plan.set(u, anchors.ofA(u), 1);
      }
    }
    return plan;
  }

  private void exponentiate(DenseMatrix scores, int u) {
    float[] cells = scores.values();
    int from = scores.at(u);
    float highest = -Float.MAX_VALUE;
    for (int v = 0; v < scores.columns(); v++) {
      highest = anchors.hasB(v) ? highest : Math.max(highest, cells[from + v]);
    }
    for (int v = 0; v < scores.columns(); v++) {
      cells[from + v] =
          anchors.hasB(v)
              ? 0
              : Math.max(FAINTEST, (float) Math.exp(TEMPER * (cells[from + v] - highest)));
    }
    for (int v : rejected.row(u).indices()) {
      cells[from + v] = 0;
    }
  }
}
