/** Models with one free rate for each pair of users. */
@NullMarked
package org.ripplescope.analysis.cascades.pairs;

import org.jspecify.annotations.NullMarked;
