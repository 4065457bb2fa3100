package org.ripplescope.math;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.linear.LUDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;
import org.ripplescope.task.Progress;

/** The sparse and dense kernels against Commons Math. */
class MatricesTest {
  private final UniformRandomProvider random = Streams.of(3);
  private final RealMatrix twin = MatrixUtils.createRealMatrix(23, 70);
  private final SparseMatrix sparse = withRepeats();

  private SparseMatrix withRepeats() {
    SparseMatrix.Builder cells = new SparseMatrix.Builder(23, 70);
    for (int i = 0; i < 400; i++) {
      int row = random.nextInt(22);
      int column = random.nextInt(70);
      float value = random.nextFloat();
      cells.add(row, column, value);
      twin.addToEntry(row, column, value);
    }
    return cells.build();
  }

  private static RealMatrix real(DenseMatrix matrix) {
    RealMatrix real = MatrixUtils.createRealMatrix(matrix.rows(), matrix.columns());
    for (int i = 0; i < matrix.rows() * matrix.columns(); i++) {
      int row = i / matrix.columns();
      real.setEntry(row, i % matrix.columns(), matrix.get(row, i % matrix.columns()));
    }
    return real;
  }

  private RealMatrix inverse() {
    return new LUDecomposition(
            twin.multiply(twin.transpose()).add(MatrixUtils.createRealIdentityMatrix(23)))
        .getSolver()
        .getInverse();
  }

  @Test
  void multipliesLikeADenseMatrix() {
    DenseMatrix right = DenseMatrix.random(70, 37, 1, random);
    DenseMatrix product = new DenseMatrix(23, 37);
    sparse.transpose().transpose().multiply(right, product);
    assertThat(real(product).subtract(twin.multiply(real(right))).getNorm()).isLessThan(1e-4);
    assertThat(sparse.dot(3, sparse, 5))
        .isCloseTo(twin.getRowVector(3).dotProduct(twin.getRowVector(5)), within(1e-5));
  }

  @Test
  void multipliesNarrowMatrices() {
    DenseMatrix a = DenseMatrix.random(150, 5, 1, random);
    DenseMatrix b = DenseMatrix.random(150, 37, 1, random);
    RealMatrix expected =
        real(b).add(real(a).multiply(real(a).transpose().multiply(real(b))).scalarMultiply(-0.01));
    b.addProduct(-0.01, a, a.transposeTimes(b));
    assertThat(real(DenseMatrix.unpack(150, b.pack())).subtract(expected).getNorm())
        .isLessThan(1e-3);
  }

  @Test
  void choleskySolves() {
    float[][] lower = new float[23][23];
    for (int i = 0; i < 23 * 23; i++) {
      lower[i / 23][i % 23] = (float) sparse.dot(i / 23, sparse, i % 23) + (i % 24 == 0 ? 1 : 0);
    }
    float[] b = new float[23];
    b[4] = 1;
    new Cholesky(lower, Progress.NONE).solve(b);
    double[] expected = inverse().getColumn(4);
    for (int i = 0; i < 23; i++) {
      assertThat((double) b[i]).isCloseTo(expected[i], within(1e-5));
    }
  }

  @Test
  void aRidgeOfEitherShapeFitsItsTargetAsTheClosedFormDoes() {
    for (int columns : new int[] {2, 23}) {
      RealMatrix tall = twin.transpose().getSubMatrix(0, 69, 0, columns - 1);
      Ridge ridge =
          new Ridge(
              sparse.transpose().filter((_, c, v) -> c < columns ? v : 0).firstColumns(columns),
              1,
              40);
      double[] coefficients =
          MatrixUtils.inverse(
                  tall.multiply(tall.transpose()).add(MatrixUtils.createRealIdentityMatrix(70)))
              .operate(tall.getColumn(1));
      List<SparseVector> block =
          List.of(SparseVector.EMPTY, new SparseVector(new int[] {1}, new float[] {1}));
      assertThat(real(ridge.coefficients(block, Progress.NONE)).getColumn(1))
          .containsExactly(coefficients, within(1e-4));
      RealMatrix fitted = real(ridge.fitted(block, Progress.NONE));
      assertThat(fitted.getColumn(1)).containsExactly(tall.preMultiply(coefficients), within(1e-4));
      assertThat(fitted.getColumn(0)).containsOnly(0);
    }
  }

  @Test
  void ridgeMatchesTheClosedFormWhateverSharesItsBlock() {
    Ridge ridge = new Ridge(sparse, 1, 40);
    List<SparseVector> targets = IntStream.range(0, 92).mapToObj(i -> sparse.row(i % 23)).toList();
    List<SparseVector> answers = ridge.solve(targets, Progress.NONE);
    double[] expected = inverse().operate(twin.operate(twin.getRow(7)));
    SparseVector answer = answers.get(76);
    assertThat(answer.size()).isEqualTo(22);
    for (int i = 0; i < answer.size(); i++) {
      assertThat((double) answer.values()[i])
          .isCloseTo(expected[answer.indices()[i]], within(1e-4));
    }
    assertThat(ridge.solve(List.of(sparse.row(7)), Progress.NONE).getFirst().values())
        .isEqualTo(answer.values());
    assertThat(answers.get(22).size()).isZero();
  }
}
