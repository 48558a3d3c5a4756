<?php
require 'includes/start.php';
$title = $lang['orders'];
include 'includes/header.php';
?>
<h1><?= $lang['orders'] ?></h1>
<table class="list">
<tr><th>Order</th><th>Customer</th><th>Placed</th><th>Total</th><th>Status</th></tr>
<?php foreach (load_rows('orders') as $order) { ?>
<tr>
  <td><a href="order.php?id=<?= $order['id'] ?>">No. <?= $order['id'] ?></a></td>
  <td><?= h($order['customer']) ?></td>
  <td><?= $order['placed'] ?></td>
  <td>&euro; <?= $order['total'] ?></td>
  <td><?= $order['status'] ?></td>
</tr>
<?php } ?>
</table>
<?php include 'includes/footer.php'; ?>
