/** The paper's trust-aware matrix factorisation. */
@NullMarked
package org.ripplescope.analysis.recommend.trust;

import org.jspecify.annotations.NullMarked;
