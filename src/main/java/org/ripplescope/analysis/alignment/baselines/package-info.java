/** The embedding baselines of the DeepDSA paper. */
@NullMarked
package org.ripplescope.analysis.alignment.baselines;

import org.jspecify.annotations.NullMarked;
