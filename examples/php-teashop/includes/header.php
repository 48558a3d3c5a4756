<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<title><?php echo $title; ?></title>
<link rel="icon" href="images/leaf.svg">
<link rel="stylesheet" href="css/admin.css">
<script src="js/admin.js"></script>
</head>
<body>
<div id="masthead"><img src="images/leaf.svg" alt="" width="22" height="22"> <?php echo SHOP_NAME; ?></div>
<div id="menu" role="navigation" aria-label="Main">
  <a href="index.php"><?= $lang['dashboard'] ?></a>
  <a href="products.php"><?= $lang['products'] ?></a>
  <a href="orders.php"><?= $lang['orders'] ?></a>
  <a href="customers.php"><?= $lang['customers'] ?></a>
  <a href="settings.php"><?= $lang['settings'] ?></a>
  <a href="login.php"><?= $lang['sign_out'] ?></a>
</div>
<div id="content">
