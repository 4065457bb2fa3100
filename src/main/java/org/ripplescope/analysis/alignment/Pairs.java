package org.ripplescope.analysis.alignment;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.ArraySampler;
import org.ripplescope.data.Ints;
import org.ripplescope.math.Bits;

/** Pairs of an account of A and one of B, by row. No account is in two of them. */
public final class Pairs {
  private final int[] ofA;
  private final int[] ofB;
  private final int[] accounts;

  /** Takes over the partner in B, or {@link Ints#MISSING}, of each account of A. */
  public Pairs(int[] ofA, int sizeB) {
    this.ofA = ofA;
    accounts = IntStream.range(0, ofA.length).filter(a -> ofA[a] != Ints.MISSING).toArray();
    ofB = Ints.missing(sizeB).toArray();
    for (int a : accounts) {
      ofB[ofA[a]] = a;
    }
  }

  public int size() {
    return accounts.length;
  }

  /** The paired accounts of A, in a new array. */
  public int[] accountsOfA() {
    return accounts.clone();
  }

  /** The partner of an account of A, or {@link Ints#MISSING}. */
  public int ofA(int a) {
    return ofA[a];
  }

  public int ofB(int b) {
    return ofB[b];
  }

  public boolean hasA(int a) {
    return ofA[a] != Ints.MISSING;
  }

  public boolean hasB(int b) {
    return ofB[b] != Ints.MISSING;
  }

  /** The pairs whose account in A passes a test. */
  public Pairs filter(IntPredicate keep) {
    int[] kept = ofA.clone();
    Arrays.stream(accounts).filter(keep.negate()).forEach(a -> kept[a] = Ints.MISSING);
    return new Pairs(kept, ofB.length);
  }

  /** A random choice of at most {@code count} of the pairs. */
  public Pairs sample(int count, UniformRandomProvider random) {
    BitSet chosen =
        Bits.of(Arrays.stream(ArraySampler.shuffle(random, accountsOfA())).limit(count));
    return filter(chosen::get);
  }

  /** The same pairs with B as the first network. */
  public Pairs reversed() {
    return new Pairs(ofB, ofA.length);
  }

  public Pairs without(Pairs others) {
    return filter(a -> !others.hasA(a) && !others.hasB(ofA[a]));
  }

  /** These pairs, and those of the others that share no account with them. */
  public Pairs plus(Pairs others) {
    Pairs added = others.without(this);
    return new Pairs(
        IntStream.range(0, ofA.length).map(a -> Math.max(ofA[a], added.ofA[a])).toArray(),
        ofB.length);
  }
}
